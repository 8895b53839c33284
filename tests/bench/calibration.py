"""How often seats won, by the chance that the review's chart gave them.

The matches have three `normal` bots, and are not those that the weights were fitted to. Positions
of one match share its winner, so a margin counts matches and not positions.
"""

from collections import defaultdict
from random import Random
from statistics import fmean

from games.catalog import bots, current_games
from games.catalog.simulation import Series, margin, played, usable_cores
from games.engine.bots import shares_of_the_win
from games.engine.timeline import Timeline
from games.features.reviews.analysis import chances_with, stretches

MATCHES = 200
BANDS = 5
# Neighbouring decisions tell much the same.
EVERY = 4


def forecasts(game):
    """By band of chance: the match, the chance given and the share of the win that followed."""
    by_band, random = defaultdict(list), Random(1)
    records = played(Series(game.slug, ("normal",) * 3, {}, seed=1), MATCHES, usable_cores())
    for number, record in enumerate(records):
        won = shares_of_the_win(record.result)
        for stretch in stretches(Timeline(game, record))[number % EVERY :: EVERY]:
            chances = map(fmean, chances_with(game, stretch, stretch.played, random))
            for chance, share in zip(chances, won, strict=True):
                by_band[min(int(chance * BANDS), BANDS - 1)].append((number, chance, share))
    return sorted(by_band.items())


def run():
    print(f"{__doc__}\n{'':<16}    band   given     won  margin  positions  matches")
    for game in filter(bots.evaluator_of, current_games().values()):
        for band, cases in forecasts(game):
            numbers, given, won = zip(*cases, strict=True)
            name, matches = f"{100 * band // BANDS}–{100 * (band + 1) // BANDS}%", len(set(numbers))
            shares = f"{fmean(given):8.1%}{fmean(won):8.1%}{100 * margin(fmean(won), matches):8.1f}"
            print(f"{game.name:<16}{name:>8}{shares}{len(cases):11}{matches:9}", flush=True)
