from collections import Counter

import pytest

from games.catalog.battle_royale.rules.refusal import Refusal
from games.engine.chance import Chance
from tests.games.catalog.battle_royale.positions import (
    GAME,
    after,
    legal,
    looks_like,
    refusal,
    rolled,
)


def odds(state, draws=2000):
    """Of each outcome of the next chance entry, in tenths."""
    outcomes = Counter(GAME.draw(state, Chance(b"spring", draw)) for draw in range(draws))
    return {outcome: round(10 * count / draws) for outcome, count in outcomes.items()}


def test_a_shift_goes_to_any_other_remaining_tile_but_the_flag():
    state = rolled("shift", "0* 1 _ .")
    assert legal(state) == ["shift b1", "shift d1"]
    assert refusal(state, "shift a1") is Refusal.MUST_SHIFT
    assert refusal(state, "shift c1") is Refusal.HOLE
    assert refusal(state, "shift c3") is Refusal.UNDER_THE_FLAG
    assert looks_like(after(state, "shift d1"), "0 1 _ .*")


def test_a_shift_with_nowhere_to_go_has_no_entry():
    state = rolled("shift", "01*")
    assert (state.actor, state.phase) == (1, "card")


@pytest.mark.parametrize("picture", ["0 1", "0 1 _*"], ids=["flag", "hole"])
def test_an_explosion_under_the_flag_or_a_hole_is_a_shift(picture):
    assert legal(rolled("explosion", picture)) == ["shift a1", "shift b1"]


def test_an_explosion_leaves_a_hole_with_the_eliminator_under_it():
    state = rolled("explosion", "0 .* 1")
    assert looks_like(state, "0 _* 1")
    assert state.phase == "card"


def test_warriors_land_from_seat_0_to_the_neutral_army_and_are_nobodys_booty():
    state = rolled("explosion", "01n* 01", mover=1)
    assert refusal(state, "land 1 out") is Refusal.WRONG_WARRIOR
    state = after(state, "land 0 out", "land 1 b1", "land neutral b1")
    assert looks_like(state, "_* 011n")
    assert [player.booty for player in state.players] == [(), ()]


def test_a_warrior_lands_on_one_of_the_nearest_tiles_with_room():
    picture = """
        11111 1111 .
        00*   _    .
    """
    state = rolled("explosion", picture)
    assert odds(state) == {"land 0 out": 5, "land 0 b2": 5}
    assert refusal(state, "land 0 a2") is Refusal.WRONG_LANDING
    assert refusal(state, "land 0 c1") is Refusal.WRONG_LANDING
    assert after(state, "land 0 b2").island.landing_places() == ["c1", "c2", "c3"]


def test_the_sure_footed_are_out_two_times_in_five_and_places_have_equal_odds():
    state = rolled("explosion", ". 01* .", talents={0: "sure-footed"})
    assert odds(state) == {"land 0 out": 4, "land 0 a1": 3, "land 0 c1": 3}
    assert odds(after(state, "land 0 out"))["land 1 out"] == 5


def test_a_warrior_is_out_if_every_tile_is_full():
    picture = """
        _  _     00000
        _  _     _
        0* 11111 _
    """
    assert odds(rolled("explosion", picture)) == {"land 0 out": 10}
