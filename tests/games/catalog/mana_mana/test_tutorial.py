"""Each rule occurs at the step that tells of it."""

from games.catalog.mana_mana.rules.refusal import Refusal
from tests.games.catalog.tutorial_steps import Steps

STEPS = Steps("mana-mana")


def earned(number):
    return STEPS.after_first_entry(number).players[0].mana - STEPS.before(number).players[0].mana


def test_the_first_card_is_free():
    assert (STEPS.after(1).players[0].hand, earned(1)) == (("red",), 0)


def test_the_display_is_refilled():
    assert (len(STEPS.before(2).display), len(STEPS.before(2).deck)) == (5, 64)


def test_an_own_row_pays_at_once():
    assert (STEPS.after(3).players[0].rows, earned(3)) == (("red", "red"), 1)


def test_a_second_card_costs_mana():
    assert (STEPS.after(4).players[0].hand, earned(4)) == (("blue", "blue"), -1)


def test_a_rivals_row_pays_for_its_whole_length():
    assert (STEPS.after(5).players[1].rows.count("blue"), earned(5)) == (5, 4)


def test_the_hand_limit_stands_in_the_way():
    assert STEPS.refusal(STEPS.before(7), "take green 2") is Refusal.HAND_LIMIT
    assert len(STEPS.after(7).players[0].hand) == 10


def test_an_own_row_takes_no_more():
    assert STEPS.refusal(STEPS.before(8), "lay yellow 1 0") is Refusal.OWN_ROW


def test_the_sixth_card_closes_a_row():
    assert earned(9) == 6
    assert STEPS.refusal(STEPS.after(9), "lay orange 1 2") is Refusal.ROW_CLOSED


def test_the_learner_turns_up_a_sideways_card_and_has_one_more_turn():
    assert STEPS.before(10).turns_left is None
    assert STEPS.after_first_entry(10).turns_left == 5
    assert STEPS.after(11).over


def test_rows_pay_again_at_the_end_and_a_hand_does_not():
    last = STEPS.after(11)
    learner = last.players[0]
    assert learner.hand
    assert [learner.rows.count(colour) for colour in ("red", "yellow", "purple")] == [6, 5, 6]
    assert STEPS.game.result(last).scores[0] == learner.mana + 6 + 4 + 6
