import pytest

from games.catalog.battle_royale.rules.refusal import Refusal
from tests.games.catalog.battle_royale.positions import GAME, after, looks_like, refusal

DECK = "1x4 2x2 2x3 3x1 3x2 4x1 5x1 2x1+battle 1x2+explosion 2x2+shift"


def start(seats, **options):
    return GAME.start(seats, GAME.checked_options(seats, options))


def test_the_standard_island_has_four_holes_and_the_eliminator_under_the_flag():
    picture = """
        012 012 012  _   012
        _   012 012  012 012
        012 012 012* 012 012
        012 012 012  012 _
        012 _   012  012 012
    """
    assert looks_like(start(3), picture)


def test_the_full_island_has_no_holes():
    assert looks_like(start(4, layout="full"), "0123 0123 0123 0123 0123\n" * 5)


def test_two_seats_share_the_middle_with_the_neutral_army():
    picture = """
        01 01   01   _    01
        _  01nn 01nn 01nn 01
        01 01nn 01nn 01nn 01
        01 01nn 01nn 01nn _
        01 _    01   01   01
    """
    assert looks_like(start(2), picture)


@pytest.mark.parametrize(("seats", "capacity"), [(2, 5), (3, 5), (4, 6)])
def test_a_tile_is_full_at_five_or_with_four_seats_at_six(seats, capacity):
    assert start(seats).island.capacity == capacity


def test_each_seat_in_turn_shuffles_and_draws_four_and_then_seat_0_starts():
    assert refusal(start(2), f"deck 1 {DECK}") is Refusal.WRONG_DECK
    state = after(start(2), f"deck 0 {DECK}", f"deck 1 {DECK}")
    assert state.players[1].hand == ("1x4", "2x2", "2x3", "3x1")
    assert (state.actor, state.phase) == (0, "card")


def test_special_cards_are_in_the_deck_only_with_their_option():
    longer = f"deck 0 {DECK} 2x2+diagonal 2x1+command"
    assert refusal(start(2), longer) is Refusal.WRONG_DECK
    assert refusal(start(2, special_cards=True), longer) is None
    assert refusal(start(2, special_cards=True), f"deck 0 {DECK}") is Refusal.WRONG_DECK


@pytest.mark.parametrize("talents", ["swift", "swift swift", "swift brawler planner"])
def test_each_seat_gets_a_different_talent(talents):
    assert refusal(start(2, talents=True), f"talents {talents}") is Refusal.WRONG_TALENTS


def test_talents_come_first_so_that_the_planner_draws_five_and_back_to_five():
    state = start(2, talents=True)
    assert refusal(state, f"deck 0 {DECK}") is Refusal.NOT_NOW
    state = after(state, "talents planner swift", f"deck 0 {DECK}", f"deck 1 {DECK}")
    assert [len(player.hand) for player in state.players] == [5, 4]
    assert len(after(state, "card 1x4", "done").players[0].hand) == 5
