"""Playing a deal with a strong bot. A search process runs this, so it imports no Django."""

from itertools import count
from random import Random
from typing import Any

from msgspec import Struct

from games.catalog import bots, find_game
from games.engine.bots import Plan
from games.engine.chance import Chance, daily_random
from games.engine.game import CHANCE, CLOCK, Actor, AnyGame, Result
from games.engine.options import OptionValue

# These need no search, so they can answer at once.
RIVALS_LEVEL = "normal"


class StrongJob(Struct, frozen=True):
    """The rivals reply as they do to a person, so the same moves would give the same result."""

    game: str
    rules: int
    options: dict[str, OptionValue]
    seats: int
    position: int
    secret: str

    def run(self, seconds: float) -> Result:
        game = find_game(self.game, self.rules)
        return game.standings(self.play(game)[0])

    def play(self, game: AnyGame) -> tuple[Any, list[tuple[Actor, str]]]:
        """Return the last state, and the log."""
        state, draws = game.start(self.seats, self.options), count()
        log: list[tuple[Actor, str]] = []
        while not (turn := game.turn(state)).over:
            actor: Actor
            if turn.chance:
                chance = Chance(bytes.fromhex(self.secret), next(draws))
                actor, moves = CHANCE, [game.draw(state, chance)]
            elif turn.seats:
                actor = turn.seats[0]
                moves = [*self._plan(game, state, actor, daily_random(self.secret, len(log)))]
            else:
                actor, moves = CLOCK, [turn.timers[0].move]
            for move in moves:
                state = game.apply(state, actor, move)
                log.append((actor, move))
        return state, log

    def _plan(self, game: AnyGame, state: Any, seat: int, random: Random) -> Plan:
        view, level = game.view(state, seat), RIVALS_LEVEL
        if seat == self.position:
            level = bots.levels(game)[-1]
        return bots.plan(game, level, view, random)
