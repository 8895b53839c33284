import pytest

from games.catalog.battle_royale.rules.refusal import Refusal
from tests.games.catalog.battle_royale.positions import after, legal, looks_like, position, refusal


def test_a_warrior_goes_up_to_the_cards_steps():
    state = position("0 . . . 1", card="2x3")
    assert legal(state) == ["done", "move a1 b1", "move a1 c1", "move a1 d1"]
    assert looks_like(after(state, "move a1 c1"), ". . 0 . 1")


def test_a_path_may_turn_but_a_step_is_never_diagonal():
    picture = """
        . 1
        0 .
    """
    assert refusal(position(picture, card="2x2"), "move a1 b2") is None
    assert refusal(position(picture, card="3x1"), "move a1 b2") is Refusal.OUT_OF_REACH


def test_a_warrior_cannot_enter_or_cross_a_hole():
    state = position("0 _ 1", card="1x4")
    assert legal(state) == ["done"]
    assert refusal(state, "move a1 b1") is Refusal.HOLE
    assert refusal(state, "move a1 c1") is Refusal.OUT_OF_REACH


def test_a_warrior_can_walk_round_a_hole():
    picture = """
        . . .
        0 _ 1
    """
    assert refusal(position(picture, card="1x4"), "move a1 c1") is None
    assert refusal(position(picture, card="2x3"), "move a1 c1") is Refusal.OUT_OF_REACH


def test_a_path_never_returns_to_its_first_tile():
    picture = """
        . 1
        0 .
    """
    assert refusal(position(picture, card="1x4"), "move a1 a1") is Refusal.OUT_OF_REACH


def test_a_full_tile_can_be_walked_through():
    assert looks_like(after(position("0 11111 .", card="2x2"), "move a1 c1"), ". 11111 0")


def test_no_warrior_moves_twice_but_its_comrade_may():
    state = after(position("0 0 . 1", card="3x1"), "move a1 b1", "move b1 c1")
    assert refusal(state, "move b1 c1") is Refusal.ALREADY_MOVED


def test_you_move_only_your_own_warriors():
    state = position("0 1 .", card="3x1")
    assert refusal(state, "move b1 c1") is Refusal.NO_SUCH_WARRIOR
    assert refusal(state, "command 1 b1 c1") is Refusal.ONLY_YOUR_OWN


def test_a_card_moves_only_so_many_warriors_and_done_is_still_needed():
    state = after(position("000 . 1", card="2x2"), "move a1 b1", "move a1 b1")
    assert legal(state) == ["done"]
    assert refusal(state, "move a1 b1") is Refusal.NO_MOVES_LEFT


@pytest.mark.parametrize(("card", "moves"), [("1x4", 2), ("1x2+explosion", 2), ("3x1", 3)])
def test_the_swift_move_two_with_a_card_that_moves_one(card, moves):
    assert position("000 1", card=card, talents={0: "swift"}).moves_left == moves


def test_the_diagonal_card_steps_between_holes():
    picture = """
        _ 1
        0 _
    """
    assert legal(position(picture, card="2x2+diagonal")) == ["done", "move a1 b2", "move a1 c3"]


def test_the_command_card_moves_the_others_warriors_and_not_your_own():
    state = position("01n .", card="2x1+command")
    assert legal(state) == ["command 1 a1 b1", "command neutral a1 b1", "done"]
    assert refusal(state, "move a1 b1") is Refusal.ONLY_OTHERS
    assert refusal(state, "command 0 a1 b1") is Refusal.ONLY_OTHERS
    assert refusal(after(state, "command 1 a1 b1"), "command 1 b1 a1") is Refusal.ALREADY_MOVED
