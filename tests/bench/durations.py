"""Minutes that a match takes: the median over bots' matches, with people's time put in."""

from statistics import median

from games.catalog import current_games
from games.catalog.durations import decisions, ms_among_people
from games.catalog.simulation import Series, played, usable_cores

MATCHES = 40
SEATS = 3


def figures(game, record):
    """The decisions of one seat, and the minutes with a person in that seat and in all of them."""
    seats, ms, with_people = len(record.players), record.log[-1].ms, ms_among_people(game, record)
    made = len(list(decisions(game, record)))
    return made / seats, (ms + (with_people - ms) / seats) / 60_000, with_people / 60_000


def report(game, name, options):
    series = Series(game.slug, ("normal",) * SEATS, options, seed=1)
    rows = [figures(game, record) for record in played(series, MATCHES, usable_cores())]
    each, with_bots, with_people = map(median, zip(*rows, strict=True))
    print(
        f"{name:<22}{each:4.0f} decisions a seat,"
        f"{with_bots:5.1f} against bots,{with_people:5.1f} among people",
        flush=True,
    )


def run():
    print(__doc__)
    for game in current_games().values():
        report(game, game.name, {})
        if game.short_options:
            report(game, f"{game.name}, short", dict(game.short_options))
