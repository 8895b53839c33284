"""Minutes that a match takes: the median over bots' matches, with people's time put in."""

from statistics import median

from games.catalog import current_games
from games.catalog.simulation import Series, played, usable_cores
from games.engine.replay import states

MATCHES = 40
# This is an assumption. In a race, a person is taken to be as quick as the bot.
SECONDS_A_DECISION = 6
SEATS = 3


def decisions(game, record):
    """The seat and the bot's milliseconds for each move at which a person would have to think."""
    after = states(game, len(record.players), record.options, record.log)
    state, now = game.start(len(record.players), record.options), 0
    for entry, following in zip(record.log, after, strict=True):
        is_asked = isinstance(entry.by, int) and not game.turn(state).race
        if is_asked and not game.forced(game.view(state, entry.by)):
            yield entry.by, entry.ms - now
        state, now = following, entry.ms


def figures(game, record):
    """The decisions of one seat, and the minutes with a person in that seat and in all of them."""
    made = list(decisions(game, record))
    added = sum(1000 * SECONDS_A_DECISION - ms for _seat, ms in made)
    seats, ms = len(record.players), record.log[-1].ms
    return len(made) / seats, (ms + added / seats) / 60_000, (ms + added) / 60_000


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
