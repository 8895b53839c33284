"""A record as the positions that people saw, one after another."""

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
    """`move` is the length of the log that leads here."""

    move: int
    state: Any
    ms: int | None


class Timeline:
    """It holds every state, and so every secret. An illegal entry raises `RefusedMove`."""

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
        """Of two steps that are as near, the earlier."""
        after = bisect_left(self.moves, move)
        around = range(max(after - 1, 0), min(after + 1, len(self.moves)))
        return min(around, key=lambda index: abs(self.moves[index] - move))

    @cached_property
    def gaps_ms(self) -> tuple[int | None, ...]:
        """How long each step but the last was on the table, where the record tells."""
        times = pairwise(step.ms for step in self.steps)
        return tuple(None if a is None or b is None or b < a else b - a for a, b in times)

    @cached_property
    def scores(self) -> list[list[tuple[int, int]]]:
        """For each seat, its score by move: at the ends, and on both sides of every change."""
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
        """This replays the record again, which threads that ask together must not each do."""
        with self._checking:
            return self._verdict

    @cached_property
    def _verdict(self) -> Verdict:
        return check(self.game, self.record)
