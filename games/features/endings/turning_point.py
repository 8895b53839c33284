"""Finding the moment at which a match's winner took the lead for good."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from games.engine.game import AnyGame, Seat


class TurningPoint(Struct, frozen=True):
    """`before` and `after` are what a winner saw, and `move` is the place in the replay.

    `behind` is the most by which that winner had trailed until then.
    """

    move: int
    leaders: tuple[Seat, ...]
    before: Any
    after: Any
    behind: int


def turning_point(game: AnyGame, states: Iterable[Any]) -> TurningPoint | None:
    """There is none if the same seats led from the start to the end."""
    # Chance acts at once, so nobody saw a table that was waiting for it.
    seen = [(move, state) for move, state in enumerate(states, 1) if not game.turn(state).chance]
    standings = [game.standings(state) for _move, state in seen]
    leads = [tuple(s for s, rank in enumerate(each.ranks) if rank == 1) for each in standings]
    last_other = max((at for at, leaders in enumerate(leads) if leaders != leads[-1]), default=None)
    if last_other is None:
        return None
    (_move, before), (move, after) = seen[last_other : last_other + 2]
    # Of those who share a win, this is one who has just drawn level.
    winner = min(leads[-1], key=lambda seat: seat in leads[last_other])
    behind = max(max(each.scores) - each.scores[winner] for each in standings[: last_other + 1])
    return TurningPoint(
        move, leads[-1], game.view(before, winner), game.view(after, winner), behind
    )
