"""Each rule occurs at the step that tells of it."""

from games.catalog.battle_royale.rules.refusal import Refusal
from tests.games.catalog.tutorial_steps import Steps

STEPS = Steps("battle-royale")


def deeds(number, kind):
    since = STEPS.before(number).entries
    return [d for d in STEPS.after(number).recent if d.entry >= since and d.kind == kind]


def test_a_card_says_how_many_warriors_move():
    assert STEPS.refusal(STEPS.after(3), "move a2 a3") is Refusal.NO_MOVES_LEFT
    assert (STEPS.before(8).moves_left, len(deeds(8, "move"))) == (1, 1)


def test_the_second_step_is_an_undo():
    assert STEPS.guide.steps[1].gate == "undo"


def test_a_hole_takes_all_the_cards_steps():
    assert deeds(3, "move")[0].path == ("a1", "a2", "b2", "c2", "c1")
    assert STEPS.refusal(STEPS.before(3), "move a1 b1") is Refusal.HOLE


def test_the_die_brings_a_battle_and_the_learner_captures():
    assert deeds(4, "roll")[0].face == "battle"
    assert STEPS.after_first_entry(5).players[0].booty == (1,)


def test_a_warrior_is_pushed_off_a_full_tile_and_becomes_booty():
    assert STEPS.before(6).island.is_full("d1")
    assert [(deed.target, deed.fate) for deed in deeds(7, "push")] == [(None, "booty")]


def test_a_cards_extra_action_shifts_the_eliminator():
    assert deeds(8, "done")[0].extra == "shift"
    assert STEPS.after(9).island.eliminator == "b4"


def test_the_die_leaves_a_choice():
    assert (deeds(9, "roll")[0].face, deeds(10, "choose")[0].action) == ("choice", "explosion")


def test_an_explosion_makes_a_hole_and_one_rival_lands_and_one_is_lost():
    assert "b4" in STEPS.after(10).island.holes
    assert [(deed.owner, deed.target) for deed in deeds(10, "land")] == [(1, None), (2, "b5")]


def test_a_battle_passes_over_the_flag_and_puts_an_army_out():
    assert [deed.tile for deed in deeds(13, "capture")] == ["c4"]
    assert [deed.seat for deed in deeds(13, "out")] == [2]


def test_the_largest_army_on_the_flag_wins():
    last = STEPS.after(13)
    assert (last.island.tiles, STEPS.game.result(last).scores) == (["c3"], (3, 2, 0))
