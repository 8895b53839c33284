"""The jobs that a search process runs. Jobs and their answers cross a pipe as pickles."""

import time
from random import Random
from typing import Any, Protocol

from msgspec import Struct

from games.catalog import bots, find_game
from games.engine.bots import Plan

SECONDS_A_TURN = 0.9


class Job(Protocol):
    def run(self, seconds: float) -> Any: ...


class SearchJob(Struct, frozen=True):
    game: str
    rules: int
    view: Any

    def run(self, seconds: float) -> Plan:
        ends = time.monotonic() + seconds
        game = find_game(self.game, self.rules)
        return bots.best_plan(game, self.view, Random(), lambda made: time.monotonic() >= ends)
