"""One bot against two of the level below, in every seat in turn. Equals would win a third."""

import time
from itertools import pairwise
from random import Random
from statistics import fmean, median

from games.catalog import bots, current_games, find_game
from games.catalog.simulation import Series, margin, played, usable_cores
from games.engine.bots import shares_of_the_win
from games.engine.search import PLAYOUTS
from games.engine.timeline import Timeline
from games.features.reviews.analysis import stretches

MATCHES = 300
COLUMNS = [
    ("mana-mana", {}),
    ("battle-royale", {}),
    ("manga-manga", {}),
    ("manga-manga", {"pace": "turns"}),
]
RUNGS = [*pairwise(bots.LEVELS), ("random", "normal")]


def share_of(level, below, slug, options):
    series = Series(slug, (level, below, below), options, seed=1, rotate=True)
    return fmean(
        shares_of_the_win(record.result)[[p.bot for p in record.players].index(level)]
        for record in played(series, MATCHES, usable_cores())
    )


def seconds_a_turn(game):
    """The CPU time for a turn's playouts, at the median speed over the decisions of one match."""
    rates, record = [], Series(game.slug, ("normal",) * 3, {}, seed=1).match(1)
    for stretch in stretches(Timeline(game, record)):
        counts, started = [0], time.process_time()

        def stop(made, counts=counts):
            counts.append(made)
            return made >= 300

        bots.best_plan(game, game.view(stretch.before, stretch.seat), Random(1), stop)
        if counts[-1] >= 300:
            rates.append(counts[-1] / (time.process_time() - started))
    return PLAYOUTS / median(rates)


def run():
    print(__doc__)
    for slug, options in COLUMNS:
        for below, level in RUNGS:
            share = share_of(level, below, slug, options)
            name = " ".join((find_game(slug).name, *options.values()))
            figure = f"{share:7.1%} ±{100 * margin(share, MATCHES):.1f}"
            print(f"{name:<20}{level:>7} against {below:<8}{figure}", flush=True)
    for game in filter(bots.evaluator_of, current_games().values()):
        print(f"{game.name}: {PLAYOUTS} playouts take {seconds_a_turn(game):.2f} s")
