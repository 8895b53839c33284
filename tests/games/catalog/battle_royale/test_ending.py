from games.engine.errors import Common
from games.engine.game import Result
from tests.games.catalog.battle_royale.positions import GAME, after, position, refusal, rolled


def test_the_last_army_standing_wins_whatever_the_neutral_army_has():
    state = after(rolled("battle", "001 nnnn"), "capture a1 1")
    assert GAME.result(state) == Result(ranks=(1, 2), scores=(2, 0))
    assert refusal(state, "card 1x4", by=0) is Common.GAME_OVER


def test_a_push_can_end_the_game_in_the_middle_of_a_movement():
    state = after(position("0 1nnnn _", card="3x1"), "move a1 b1 e", "push 1")
    assert GAME.result(state).ranks == (1, 2)


def test_a_seat_is_not_out_while_its_last_warrior_is_being_pushed_along():
    state = after(position("0 1nnnn nnnnn .", card="3x1"), "move a1 b1 e", "push 1")
    assert (state.phase, state.scores) == ("push", (1, 1))


def test_a_battle_is_fought_to_its_end_before_the_check():
    state = after(rolled("battle", "001 00n"), "capture a1 1")
    assert GAME.result(state) is None
    assert GAME.result(after(state, "capture b1 neutral")).ranks == (1, 2)


def test_a_mover_that_pushes_itself_out_has_no_further_entry():
    state = position("1 01122 _", card="2x1+command", seats=3)
    state = after(state, "command 1 a1 b1 e", "push 0")
    assert (state.actor, state.phase) == (1, "card")


def test_a_mover_that_its_extra_action_puts_out_does_not_roll():
    state = after(position("011 2", card="2x1+battle", seats=3), "done", "capture a1 0")
    assert (state.actor, state.phase) == (1, "card")


def test_with_only_the_flag_left_the_largest_army_on_it_wins():
    picture = """
        _  _ 011
        _  _ _
        0* _ _
    """
    state = rolled("explosion", picture)
    assert GAME.result(after(state, "land 0 out")) == Result(ranks=(2, 1), scores=(1, 2))
    assert GAME.result(after(state, "land 0 c3")) == Result(ranks=(1, 1), scores=(2, 2))


def test_booty_breaks_a_tie():
    picture = """
        _  _ 01
        _  _ _
        .* _ _
    """
    assert GAME.result(rolled("explosion", picture).with_booty(1, 0)).ranks == (2, 1)


def test_going_out_later_ranks_above_booty():
    state = after(rolled("battle", "001 2*", seats=3).with_booty(1, 0), "capture a1 1")
    state = after(state, "card 1x4", "done", "roll explosion", "land 2 out")
    assert GAME.result(state).ranks == (1, 3, 2)


def test_seats_found_out_at_the_same_check_went_out_together():
    state = after(rolled("explosion", "01* n"), "land 0 out", "land 1 out")
    assert GAME.result(state) == Result(ranks=(1, 1), scores=(0, 0))
