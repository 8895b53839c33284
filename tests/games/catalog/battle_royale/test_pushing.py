import pytest

from games.catalog.battle_royale.rules.refusal import Refusal
from tests.games.catalog.battle_royale.positions import after, legal, looks_like, position, refusal


def test_only_a_move_onto_a_full_tile_names_a_direction():
    state = position("1111 0 11111", card="3x1")
    assert legal(state) == ["done", "move b1 a1", "move b1 c1 e"]
    assert refusal(state, "move b1 c1") is Refusal.DIRECTION_NEEDED
    assert refusal(state, "move b1 a1 w") is Refusal.NOT_FULL


def test_the_direction_is_that_of_the_last_step():
    picture = """
        . 11111
        0 .
    """
    state = position(picture, card="2x2")
    assert [move for move in legal(state) if "b2" in move] == ["move a1 b2 e", "move a1 b2 n"]
    assert refusal(state, "move a1 b2 s") is Refusal.WRONG_DIRECTION


def test_a_path_cannot_cross_the_full_tile_and_come_back_to_it():
    assert refusal(position("0 11111 .", card="1x4"), "move a1 b1 w") is Refusal.WRONG_DIRECTION


def test_the_mover_pushes_any_warrior_that_stood_there_one_tile_on():
    state = after(position("0 011nn .", card="3x1"), "move a1 b1 e")
    assert legal(state) == ["push 0", "push 1", "push neutral"]
    assert looks_like(after(state, "push neutral"), ". 0011n n")


def test_the_newcomer_is_not_among_those_that_can_be_pushed():
    state = after(position("0 11111 .", card="3x1"), "move a1 b1 e")
    assert refusal(state, "push 0") is Refusal.NO_SUCH_WARRIOR


def test_a_push_onto_a_full_tile_pushes_again():
    state = after(position("0 11111 nnnnn .", card="3x1"), "move a1 b1 e", "push 1")
    assert legal(state) == ["push neutral"]
    assert looks_like(after(state, "push neutral"), ". 01111 1nnnn n")


@pytest.mark.parametrize("move", ["move b1 a1 w", "move b1 c1 e"], ids=["edge", "hole"])
def test_a_warrior_pushed_into_the_sea_is_the_movers_booty(move):
    state = after(position("11111 0 11111 _ .", card="3x1"), move, "push 1")
    assert (state.players[0].booty, state.scores) == ((1,), (1, 9))


def test_the_movers_own_warrior_is_simply_lost():
    state = after(position("0 01111 _", card="3x1"), "move a1 b1 e", "push 0")
    assert (state.players[0].booty, state.lost) == ((), (0,))


def test_an_unmoved_warrior_is_pushed_before_a_moved_one_and_can_still_move():
    state = after(position("00 0111 . .", card="3x1"), "move a1 b1", "move a1 b1 e", "push 0")
    assert legal(state) == ["done", "move c1 b1 w", "move c1 d1"]


def test_a_moved_warrior_stays_moved_when_it_is_pushed():
    state = after(position("00 1111 . .", card="3x1"), "move a1 b1", "move a1 b1 e", "push 0")
    assert refusal(state, "move c1 d1") is Refusal.ALREADY_MOVED


def test_a_push_follows_a_diagonal_step():
    picture = """
        _ 11111
        0 _
    """
    state = after(position(picture, card="2x2+diagonal"), "move a1 b2 ne", "push 1")
    assert state.island["c3"].warriors == (1,)


def test_under_command_the_pushes_and_the_booty_are_the_movers():
    state = after(position("n 01111 _", card="2x1+command"), "command neutral a1 b1 e", "push 1")
    assert looks_like(state, ". 0111n _")
    assert state.players[0].booty == (1,)
