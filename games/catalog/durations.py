"""How long a match between bots would have taken, had people played it."""

from collections.abc import Iterator

from games.engine.game import AnyGame
from games.engine.record import Record
from games.engine.replay import states

# This is an assumption. In a race, a person is taken to be as quick as the bot.
SECONDS_A_DECISION = 6


def decisions(game: AnyGame, record: Record) -> Iterator[int]:
    """The bot's milliseconds for each move at which a person would have to think."""
    seats = len(record.players)
    after = states(game, seats, record.options, record.log)
    state, now = game.start(seats, record.options), 0
    for entry, following in zip(record.log, after, strict=True):
        then = entry.ms or 0
        is_race = game.turn(state).race
        if isinstance(entry.by, int) and not (is_race or game.forced(game.view(state, entry.by))):
            yield then - now
        state, now = following, then


def ms_among_people(game: AnyGame, record: Record) -> int:
    added = sum(1000 * SECONDS_A_DECISION - ms for ms in decisions(game, record))
    return (record.log[-1].ms or 0) + added
