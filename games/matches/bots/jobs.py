"""The jobs that a search process runs. Jobs and their answers cross a pipe as pickles."""

import time
from random import Random
from typing import Any, Protocol

from msgspec import Struct

from games.catalog import bots, find_game
from games.engine.bots import Plan
from games.engine.search import PLAYOUTS


class Job(Protocol):
    def run(self, seconds: float) -> Any: ...


class SearchJob(Struct, frozen=True):
    """The budget counts playouts, so a slow machine only takes longer, up to `seconds`."""

    game: str
    rules: int
    view: Any

    def run(self, seconds: float) -> Plan:
        ends = time.monotonic() + seconds
        game = find_game(self.game, self.rules)
        evaluator = bots.evaluator_of(game)
        assert evaluator is not None
        playouts = PLAYOUTS * (evaluator.share(self.view) or 1)
        return bots.best_plan(
            game, self.view, Random(), lambda made: made >= playouts or time.monotonic() >= ends
        )
