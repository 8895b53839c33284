"""Three-seat matches of `random` bots a second, on one core."""

import time
from random import Random

from games.catalog import current_games
from games.catalog.simulation import play

SECONDS = 5


def run():
    print(__doc__)
    for game in current_games().values():
        random, options = Random(1), game.checked_options(3, {})
        matches, started = 0, time.perf_counter()
        while (elapsed := time.perf_counter() - started) < SECONDS:
            play(game, ["random"] * 3, options, random)
            matches += 1
        print(f"{game.name:<36}{matches / elapsed:6.0f}")
