"""Each rule occurs at the step that tells of it."""

from games.catalog.manga_manga.rules.fight import able_to_play
from games.catalog.manga_manga.rules.hand import cards_in
from games.catalog.manga_manga.rules.refusal import Refusal
from tests.games.catalog.tutorial_steps import Steps

STEPS = Steps("manga-manga")


def test_a_shield_calls_the_next_warrior():
    top = STEPS.before(2).round.top
    assert (top.card, top.wanted, STEPS.after(2).round.top.wanted) == ("green/red", "red", "blue")


def test_the_learner_is_barred_with_a_card_that_fits_until_a_rival_has_played():
    assert STEPS.refusal(STEPS.before(3), "play blue/yellow") is Refusal.BARRED
    assert 0 in able_to_play(STEPS.before(4))


def test_a_card_is_flipped_when_nobody_can_play():
    assert not able_to_play(STEPS.before(5))
    assert STEPS.after_first_entry(5).recent[-1].kind == "flip"


def test_only_the_dragon_fits_and_it_names_a_colour():
    legal = STEPS.game.legal(STEPS.game.view(STEPS.before(6), 0))
    assert {move.split()[1] for move in legal} == {"dragon"}
    assert STEPS.after_first_entry(6).round.top.wanted == "blue"


def test_an_empty_hand_wins_a_victory_disc_and_the_fullest_is_consoled():
    state = STEPS.after(7)
    assert (state.outcome.cards_left, state.outcome.consoled) == ((0, 3, 4), (2,))
    assert state.players[0].victories == (2,)


def test_the_learner_uses_each_kind_of_consolation_disc_and_keeps_the_sword():
    assert STEPS.before(9).players[0].consolations == ("sword", "discard", "swap", "banish")
    assert "red/green" in set(STEPS.after(10).players[0].hand) - set(
        STEPS.before(10).players[0].hand
    )
    for state, dragons in ((STEPS.before(11), 2), (STEPS.after(11), 0)):
        assert sum(player.hand.count("dragon") for player in state.players) == dragons
    learner = STEPS.after(12).players[0]
    assert (learner.consolations, len(cards_in(learner.hand))) == (("sword",), 5)


def test_swords_count_and_not_discs():
    state = STEPS.before(13)
    assert [len(player.victories) for player in state.players] == [3, 3, 2]
    assert state.scores == (7, 3, 2)


def test_the_last_round_is_left_to_a_real_race():
    state = STEPS.after(13)
    assert (state.round.number, state.phase) == (state.setup.rounds, "look")
    assert STEPS.game.turn(STEPS.game.apply(state, "clock", "flip")).race
