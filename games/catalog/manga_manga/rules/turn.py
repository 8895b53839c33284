"""Who is to act, and how long the table waits for them."""

from games.catalog.manga_manga.rules.fight import able_to_play, is_deadlocked
from games.catalog.manga_manga.rules.hand import HAND_LIMIT, size
from games.catalog.manga_manga.rules.round import Round, Top
from games.catalog.manga_manga.rules.state import (
    FLIP_WHEN_OVERLOOKED,
    FLIP_WHEN_STUCK,
    GO_AT_THE_DISCS,
    LOOK_AT_THE_HAND,
    RESULT_ON_SCREEN,
    ROUND_TIME,
    State,
)
from games.engine.game import Seat, Timer, Turn


def turn(state: State) -> Turn:
    if state.to_shuffle:
        return Turn(chance=True)
    match state.phase, state.round:
        case "discs", Round(go=int(seat), go_at=since):
            limit = Timer("done", result_seconds(state.round) + GO_AT_THE_DISCS, since, shown=True)
            return Turn((seat,), limit=limit if state.setup.pace == "race" else None)
        case "look", Round(go_at=since):
            seconds = result_seconds(state.round) + LOOK_AT_THE_HAND
            return Turn(timers=(Timer("flip", seconds, since, shown=True),))
        case "fight", Round(top=Top() as top, opened_at=int(opened_at)):
            return _race(state, top, opened_at) if state.setup.pace == "race" else _turn(state, top)
    return Turn()


def prompt(state: State, seat: Seat) -> str | None:
    """In a race, only a new top card or the seat's own draw poses a new question."""
    if (top := state.round.top) and _racing(state):
        return f"{top.entry}.{top.draws.count(seat)}" if seat in state.round.fighters else None
    return str(state.entries) if seat == to_act(state) else None


def to_act(state: State) -> Seat | None:
    """The seat that everyone is waiting for. Who could act in a race is a secret."""
    return None if _racing(state) else next(iter(turn(state).seats), None)


def result_seconds(this: Round) -> float:
    """The next deal comes at once, so the wait after it includes time to show the result."""
    return RESULT_ON_SCREEN if this.follows_result else 0


def _racing(state: State) -> bool:
    return state.phase == "fight" and state.setup.pace == "race" and not state.to_shuffle


def _turn(state: State, top: Top) -> Turn:
    if able := able_to_play(state):
        return Turn((able[0],))
    move = "time" if is_deadlocked(state) else "flip"
    return Turn(timers=(Timer(move, FLIP_WHEN_STUCK, top.entry),))


def _race(state: State, top: Top, opened_at: int) -> Turn:
    able = able_to_play(state)
    wait = FLIP_WHEN_OVERLOOKED if able else FLIP_WHEN_STUCK
    return Turn(
        seats=tuple(s for s in state.round.fighters if s in able or _may_draw(state, s)),
        timers=(
            Timer("flip", wait, top.entry),
            Timer("time", ROUND_TIME, opened_at, shown=True),
        ),
        race=True,
        since=top.entry,
    )


def _may_draw(state: State, seat: Seat) -> bool:
    return state.round.two_player_rules and size(state.players[seat].hand) < HAND_LIMIT
