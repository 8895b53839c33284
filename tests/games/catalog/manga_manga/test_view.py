from random import Random

import pytest

from games.catalog.manga_manga.rules.deeds import Deed
from games.catalog.manga_manga.rules.round import Outcome, Top
from games.catalog.manga_manga.rules.view import SeatView
from tests.games.catalog.manga_manga.positions import GAME, after, cards, dealt, deck, fight, seat
from tests.games.catalog.playouts import random_states

TABLE = seat("rb", "swap", swords=[2, 2]), seat("og - D", "sword banish", swords=[1]), seat()


def test_a_hand_and_the_faces_of_discs_are_shown_only_to_their_seat():
    own, other, spectator = (GAME.view(fight(*TABLE), viewer) for viewer in (1, 0, None))
    assert (own.hand, spectator.hand) == (cards("og - D"), ())
    assert own.seats[1] == SeatView(2, 1, 2, victories=(1,), consolations=("sword", "banish"))
    assert other.seats[1] == spectator.seats[1] == SeatView(2, 1, 2, None, None)
    assert own.scores is None


def test_at_the_end_the_discs_are_turned_over():
    view = GAME.view(after(fight(*TABLE, number=9), "0 play red/blue"), None)
    assert (view.phase, view.scores) == ("over", (5, 2, 0))
    assert view.seats[0].victories == (2, 2, 1)


def test_a_race_does_not_show_who_could_play():
    assert GAME.view(fight("og", "rb", "og"), 0) == GAME.view(fight("og", "yp", "og"), 0)


def test_in_turns_everyone_sees_who_must_play_and_who_is_barred():
    state = after(fight("bg", "rb og", "og", pace="turns"), "1 play red/blue")
    view = GAME.view(state, None)
    assert (view.to_act, view.barred) == (0, 1)


def test_a_disc_shows_its_kind_and_how_many_cards_it_moved_but_not_which():
    state = dealt(seat("rb og", "swap banish"), "D D", "D")
    state = after(state, "0 disc swap orange/green red/blue", "0 disc banish")
    deeds = Deed(10, 1, "swap", 0, count=2), Deed(11, 1, "banish", 0, count=3)
    assert GAME.view(state, None).recent == deeds


def test_the_last_rounds_outcome_outlives_the_next_deal():
    state = after(fight("og og", "rb", "og"), "1 play red/blue", f"chance {deck()}")
    view = GAME.view(state, None)
    top = Top("red/blue", "blue", by=1, entry=11)
    assert view.outcome == Outcome(1, 1, "empty_hand", (0,), (2, 0, 1), top, entry=11)
    told = [(deed.entry, deed.kind, deed.seat) for deed in view.recent]
    assert told == [(11, "play", 1), (11, "win", 1), (11, "console", 0), (12, "deal", 1)]


@pytest.mark.parametrize("seats", [2, 6])
def test_every_entry_after_the_stacking_of_the_discs_has_a_deed(seats):
    for state in random_states(GAME, seats, {}, seed=1):
        if state.round.number > 0:
            assert GAME.view(state, None).recent[-1].entry == state.entries - 1


def test_a_spectator_imagines_hands_that_fit_who_must_play():
    for state in random_states(GAME, 6, {"pace": "turns", "rounds": 3}, seed=1):
        assert GAME.turn(GAME.imagine(GAME.view(state, None), Random(0))) == GAME.turn(state)


def test_in_a_play_off_the_imagined_discs_leave_its_fighters_level():
    state = fight(seat(swords=[1]), "rb", seat(swords=[1]), number=3, rounds=3)
    view = GAME.view(after(state, "1 play red/blue", f"chance {deck()}"), None)
    assert {GAME.imagine(view, Random(seed)).leaders for seed in range(10)} == {(0, 1, 2)}
