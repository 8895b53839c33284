"""What the platform asks in order to run clocks, drafts and forced moves."""

from tests.games.catalog.battle_royale.positions import GAME, after, position, rolled


def forced(state, seat=0):
    return GAME.forced(GAME.view(state, seat))


def test_a_decision_with_one_answer_is_forced_for_its_seat_alone():
    assert forced(rolled("battle", "001")) == "capture a1 1"
    assert forced(rolled("battle", "001"), seat=1) is None
    assert forced(rolled("battle", "001n")) is None
    assert forced(after(position("0 11111", card="3x1"), "move a1 b1 e")) == "push 1"


def test_done_is_never_forced():
    assert forced(position("0 _ 1", card="3x1")) is None


def test_everything_before_done_is_a_draft():
    view = GAME.view(position("0 1"), 0)
    drafts = ["card 1x4", "move a1 b1", "command 1 b1 a1 w", "push 1"]
    final = ["done", "choose battle", "shift a1", "capture a1 1"]
    assert [move for move in drafts + final if GAME.is_draft(view, move)] == drafts


def test_one_question_lasts_a_whole_turn_and_each_capture_by_another_seat_is_an_aside():
    state, asked = position("011 011 001 0"), []
    for move in ("card 2x1+battle", "done", "capture a1 0", "capture b1 0", "capture c1 1"):
        asked.append(GAME.question(state, state.actor))
        state = after(state, move)
    card, done, first_aside, second_aside, own_capture = asked
    assert card == done == own_capture
    assert [aside for _, aside in (card, first_aside, second_aside)] == [False, True, True]
    assert first_aside != second_aside
    state = after(state, "roll battle", "card 1x4", "done", "roll battle")
    assert GAME.question(state, 0) not in asked


def test_a_seat_is_out_only_once_the_battle_is_over():
    state = after(rolled("battle", "001 002 2", seats=3), "capture a1 1")
    assert not GAME.is_out(state, 1)
    state = after(state, "capture b1 2")
    assert [GAME.is_out(state, seat) for seat in range(3)] == [False, True, False]


def test_only_a_capture_is_a_chore():
    states = [rolled(face, "001n") for face in ("battle", "shift", "choice")]
    assert [GAME.is_chore(GAME.view(state, 0)) for state in states] == [True, False, False]
