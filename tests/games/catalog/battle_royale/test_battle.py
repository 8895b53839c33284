import pytest

from games.catalog.battle_royale.rules.refusal import Refusal
from tests.games.catalog.battle_royale.positions import after, legal, looks_like, refusal, rolled


def test_the_owner_with_the_most_takes_one_warrior_of_a_loser_and_cannot_decline():
    state = rolled("battle", "01112 02", seats=3)
    assert (state.actor, legal(state)) == (1, ["capture a1 0", "capture a1 2"])
    assert refusal(state, "capture a1 1") is Refusal.NOT_A_LOSER
    state = after(state, "capture a1 2")
    assert looks_like(state, "0111 02")
    assert (state.players[1].booty, state.phase) == ((2,), "card")


def test_nothing_happens_where_all_are_level_or_on_the_flag():
    picture = """
        _  _    00001
        _  _    _
        01 0011 000
    """
    state = rolled("battle", picture)
    assert looks_like(state, picture)
    assert state.phase == "card"


def test_tiles_are_settled_along_the_ranks_from_a1():
    picture = """
        001 .
        001 001
    """
    state = rolled("battle", picture)
    assert refusal(state, "capture b1 1") is Refusal.WRONG_TILE
    assert legal(after(state, "capture a1 1")) == ["capture b1 1"]
    assert legal(after(state, "capture a1 1", "capture b1 1")) == ["capture a2 1"]


def test_two_winners_capture_in_turn_order_and_never_from_each_other():
    state = rolled("battle", "001123 23", seats=4, mover=1)
    assert (state.actor, legal(state)) == (1, ["capture a1 2", "capture a1 3"])
    state = after(state, "capture a1 3")
    assert (state.actor, legal(state)) == (0, ["capture a1 2"])


@pytest.mark.parametrize(("mover", "winner"), [(0, 0), (1, 1), (2, 0)])
def test_of_two_winners_over_one_warrior_the_earlier_in_turn_order_gets_it(mover, winner):
    state = after(rolled("battle", "00112 2", seats=3, mover=mover), "capture a1 2")
    assert (state.players[winner].booty, state.phase) == ((2,), "card")


def test_the_neutral_army_is_last_in_turn_order():
    state = after(rolled("battle", "011nn 0"), "capture a1 0")
    assert (state.players[1].booty, state.lost) == ((0,), ())


def test_a_neutral_warrior_can_be_captured():
    assert after(rolled("battle", "00n 1"), "capture a1 neutral").players[0].booty == ("neutral",)


def test_a_winning_neutral_army_has_no_entry_and_takes_from_the_larger_army():
    state = rolled("battle", "01nn 0 11")
    assert looks_like(state, "0nn 0 11")
    assert (state.lost, state.phase) == ((1,), "card")


@pytest.mark.parametrize(("mover", "picture"), [(0, "1nn 0nn 0 1"), (1, "0nn 1nn 0 1")])
def test_among_equal_armies_it_takes_from_the_earlier_and_then_counts_again(mover, picture):
    assert looks_like(rolled("battle", "01nn 01nn 0 1", mover=mover), picture)


def test_a_brawler_wins_alone_when_level_for_the_most():
    state = rolled("battle", "00112", seats=3, talents={1: "brawler"})
    assert (state.actor, legal(state)) == (1, ["capture a1 0", "capture a1 2"])
    assert after(state, "capture a1 0").phase == "card"


def test_a_brawler_wins_even_where_all_are_level():
    assert legal(rolled("battle", "0011", talents={1: "brawler"})) == ["capture a1 0"]


def test_a_brawler_needs_two_warriors_and_no_fewer_than_anyone():
    assert rolled("battle", "01", talents={1: "brawler"}).phase == "card"
    assert legal(rolled("battle", "00011", talents={1: "brawler"})) == ["capture a1 1"]
