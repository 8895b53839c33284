"""Turns a record into the sequence of positions that a replay steps through."""

from bisect import bisect_left
from functools import cached_property
from itertools import pairwise
from threading import Lock
from typing import Any

from msgspec import Struct

from games.engine.game import AnyGame
from games.engine.record import Record
from games.engine.replay import Verdict, check, options_of, states


class Step(Struct, frozen=True):
    """One position. `move` is the number of log entries that lead to it."""

    move: int
    state: Any
    ms: int | None


class Timeline:
    """All of a match's states, hidden cards included. An illegal entry raises `RefusedMove`."""

    def __init__(self, game: AnyGame, record: Record) -> None:
        self.game, self.record, self.options = game, record, options_of(game, record)
        replayed = states(game, len(record.players), self.options, record.log)
        # Chance acts at once, so nobody ever saw a table that was waiting for it.
        self.steps = [
            Step(move, state, entry.ms)
            for move, (entry, state) in enumerate(zip(record.log, replayed, strict=True), 1)
            if not game.turn(state).chance
        ]
        self.moves = tuple(step.move for step in self.steps)
        self._checking = Lock()

    def index_nearest(self, move: int) -> int:
        """Find the step nearest to a move. If two are equally near, take the earlier one."""
        after = bisect_left(self.moves, move)
        around = range(max(after - 1, 0), min(after + 1, len(self.moves)))
        return min(around, key=lambda index: abs(self.moves[index] - move))

    @cached_property
    def gaps_ms(self) -> tuple[int | None, ...]:
        """The time from each step to the next, or None where the record has no times."""
        times = pairwise(step.ms for step in self.steps)
        return tuple(None if a is None or b is None or b < a else b - a for a, b in times)

    @cached_property
    def scores(self) -> list[list[tuple[int, int]]]:
        """Each seat's (move, score) points: the first, the last, and those around each change."""
        by_step = [self.game.standings(step.state).scores for step in self.steps]
        return [
            [
                (self.moves[index], score)
                for index, score in enumerate(own)
                if index in {0, len(own) - 1} or not own[index - 1] == score == own[index + 1]
            ]
            for own in zip(*by_step, strict=True)
        ]

    @property
    def verdict(self) -> Verdict:
        """Check the record. The lock keeps several threads from each replaying it at once."""
        with self._checking:
            return self._verdict

    @cached_property
    def _verdict(self) -> Verdict:
        return check(self.game, self.record)
