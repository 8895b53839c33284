import pytest

from games.catalog.mana_mana.rules.refusal import Refusal
from games.engine.errors import Common
from games.engine.game import Result
from tests.games.catalog.mana_mana.positions import GAME, after, legal, position, refusal, seat

# Full hands, of colours that these seats have begun and nobody else has.
STUCK = seat("r" * 10, rows="r"), seat("o" * 10, rows="o"), seat("p" * 10, rows="p")


def seats_to_the_end(state):
    seats = []
    while GAME.result(state) is None:
        seats.append(state.to_move)
        state = after(state, legal(state)[0])
    return seats


def test_a_seat_waits_for_its_turn():
    assert refusal(position(), "take red 1", by=1) is Common.OUT_OF_TURN


@pytest.mark.parametrize("move", ["", "take red", "take red 0", "take red 01", "take pink 1"])
def test_a_malformed_move_is_not_an_illegal_one(move):
    assert refusal(position(), move) is Common.MALFORMED


def test_you_pass_only_when_nothing_else_is_legal():
    assert refusal(position(), "pass") is Refusal.MUST_MOVE
    assert refusal(position(seat(hand="r" * 10)), "pass") is Refusal.MUST_MOVE
    assert legal(position(*STUCK)) == ["pass"]


def test_the_game_ends_at_once_when_everyone_has_passed():
    assert seats_to_the_end(position(*STUCK, to_move=1)) == [1, 2, 0]


def test_a_move_between_passes_keeps_the_game_going():
    state = after(position(*STUCK[:2]), "pass", "pass", "take blue 1", "pass", "pass")
    assert GAME.result(state) is None


def test_the_end_is_not_near_while_all_five_sideways_cards_lie_there():
    assert after(position(deck="g ggggg"), "take red 1").turns_left is None


@pytest.mark.parametrize(
    ("seats", "turned_up_by", "still_to_move"),
    [(3, 0, [1, 2, 0, 1, 2]), (3, 2, [0, 1, 2]), (4, 1, [2, 3, 0, 1, 2, 3])],
)
def test_a_sideways_card_leaves_this_round_and_one_more(seats, turned_up_by, still_to_move):
    state = after(position(seats=seats, deck="ggggg", to_move=turned_up_by), "take red 1")
    assert seats_to_the_end(state) == still_to_move


def test_nothing_follows_the_end():
    assert refusal(after(position(*STUCK), "pass", "pass", "pass"), "pass") is Common.GAME_OVER


def test_a_score_is_mana_plus_every_row_and_a_hand_is_worth_nothing():
    state = position(seat(rows="rrrrrr bbb g", mana=2), seat(hand="yyyyyy", mana=3))
    assert GAME.standings(state) == Result(ranks=(1, 2, 3), scores=(10, 3, 0))


def test_equal_scores_share_a_rank():
    state = position(seat(mana=4), seat(mana=1), seat(rows="bb", mana=3))
    assert GAME.standings(state).ranks == (1, 3, 1)
