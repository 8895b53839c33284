"""Which deadlines a table has. They are worked out afresh after every change."""

from collections.abc import Iterator
from datetime import timedelta

from msgspec import Struct

from games import bots
from games.actions.course import lots
from games.matches.deadline import Cause, Deadline, Kind
from games.matches.models import Seat, Speed, Status
from games.matches.table import Table

STAND_IN_LEVEL = "easy"


class Patience(Struct, frozen=True):
    """How long a table waits for people who are not there."""

    until_unlisted: timedelta
    until_closed: timedelta
    when_deserted: timedelta
    when_unattended: timedelta


PATIENCE: dict[str, Patience] = {
    # A host who switches apps to send the link loses the socket, and must not lose the table.
    Speed.LIVE: Patience(
        until_unlisted=timedelta(seconds=15),
        until_closed=timedelta(minutes=30),
        when_deserted=timedelta(minutes=5),
        when_unattended=timedelta(days=1),
    ),
    Speed.ASYNC: Patience(
        until_unlisted=timedelta(days=14),
        until_closed=timedelta(days=14),
        when_deserted=timedelta(days=14),
        when_unattended=timedelta(days=60),
    ),
}


def set_deadlines(table: Table) -> None:
    match = table.match
    _stop_or_restart_clocks(table)
    running = {deadline.cause: deadline for deadline in table.deadlines}
    deadlines = []
    for cause, wait in [*_for_play(table), *_for_absence(table)]:
        start = match.stopped_at if match.stopped_at and cause.kind.is_play else table.now
        deadlines.append(running.get(cause) or Deadline(cause, start + wait))
    table.set_deadlines(deadlines, min((d.at for d in ticking(table, deadlines)), default=None))


def ticking(table: Table, deadlines: list[Deadline]) -> list[Deadline]:
    return [d for d in deadlines if not (table.match.stopped_at and d.cause.kind.is_play)]


def level_of(seat: Seat) -> str:
    return seat.bot or STAND_IN_LEVEL


def _stop_or_restart_clocks(table: Table) -> None:
    match = table.match
    stopped = match.status == Status.PLAYING and (match.paused or table.is_deserted)
    if stopped and not match.stopped_at:
        match.stopped_at = table.now
    elif match.stopped_at and not stopped:
        rest, match.stopped_at = table.now - match.stopped_at, None
        table.deadlines = [d.later_by(rest) if d.cause.kind.is_play else d for d in table.deadlines]


def _for_play(table: Table) -> Iterator[tuple[Cause, timedelta]]:
    match, turn = table.match, table.turn
    # Over days nobody watches, so nothing waits to be seen.
    pace = timedelta(seconds=1 if match.speed == Speed.LIVE else 0)
    for timer in turn.timers:
        yield Cause(Kind.RULES, since=str(timer.since), move=timer.move), timer.seconds * pace
    for position in turn.seats:
        seat, prompt = table.seats[position], table.prompt(position) or ""
        if not seat.played_by_person:
            view = table.game.view(table.state, position)
            seconds = bots.thinking_seconds(table.game, level_of(seat), view, lots)
            yield Cause(Kind.BOT, position, prompt), seconds * pace
        elif match.turn_seconds:
            yield Cause(Kind.TURN, position, prompt), timedelta(seconds=match.turn_seconds)


def _for_absence(table: Table) -> Iterator[tuple[Cause, timedelta]]:
    match, patience = table.match, PATIENCE[table.match.speed]
    if match.status == Status.OPEN and not match.host_connected:
        yield Cause(Kind.CLOSE), patience.until_closed
        if match.listed and not match.host_gone:
            yield Cause(Kind.UNLIST), patience.until_unlisted
    elif match.status == Status.PLAYING and table.is_deserted:
        yield Cause(Kind.ABANDON, since="deserted"), patience.when_deserted
    elif match.status == Status.PLAYING and not any(seat.connected for seat in table.people):
        # A move is a sign of life too: it may come by form or through the API.
        yield Cause(Kind.ABANDON, since=str(match.log_length)), patience.when_unattended
