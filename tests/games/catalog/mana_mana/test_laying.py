import pytest

from games.catalog.mana_mana.rules.refusal import Refusal
from tests.games.catalog.mana_mana.positions import after, position, refusal, seat


@pytest.mark.parametrize(("count", "mana"), [(1, 0), (2, 1), (3, 2), (4, 3), (5, 4), (6, 6)])
def test_a_new_row_pays_at_once(count, mana):
    state = after(position(seat(hand="bbbbbb")), f"lay blue {count} 0")
    assert state.players[0] == seat(hand="b" * (6 - count), rows="b" * count, mana=mana)


def test_one_card_on_a_row_of_four_pays_the_layer_for_five():
    state = after(position(seat(hand="b"), seat(rows="bbbb")), "lay blue 1 1")
    assert state.players[:2] == (seat(mana=4), seat(rows="bbbbb", mana=0))


def test_you_can_never_add_to_your_own_row():
    assert refusal(position(seat(hand="b", rows="bb")), "lay blue 1 0") is Refusal.OWN_ROW


def test_you_may_start_a_colour_that_another_seat_has():
    state = after(position(seat(hand="bb"), seat(rows="bbbbbb")), "lay blue 2 0")
    assert state.players[0] == seat(rows="bb", mana=1)


def test_you_cannot_start_a_row_at_another_seat():
    state = position(seat(hand="b"), seat(rows="rr"))
    assert refusal(state, "lay blue 1 1") is Refusal.NO_SUCH_ROW


def test_no_row_grows_past_six():
    state = position(seat(hand="bbbbbbb"), seat(rows="bbbb"))
    assert refusal(state, "lay blue 7 0") is Refusal.ROW_TOO_LONG
    assert refusal(state, "lay blue 3 1") is Refusal.ROW_TOO_LONG


def test_a_row_of_six_is_closed():
    state = position(seat(hand="b"), seat(rows="bbbbbb"))
    assert refusal(state, "lay blue 1 1") is Refusal.ROW_CLOSED


def test_you_lay_only_what_you_hold():
    assert refusal(position(seat(hand="br")), "lay blue 2 0") is Refusal.NOT_IN_HAND


def test_a_table_of_three_has_no_fourth_seat():
    assert refusal(position(seat(hand="b")), "lay blue 1 3") is Refusal.NO_SUCH_SEAT
