"""How long a table waits for people who are not there."""

from collections.abc import Iterator
from datetime import timedelta

from msgspec import Struct

from games.matches.deadline import Cause, Kind
from games.matches.models import Speed, Status
from games.matches.table import Table


class Patience(Struct, frozen=True):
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


def absence_deadlines(table: Table) -> list[tuple[Cause, float]]:
    return [(cause, wait.total_seconds()) for cause, wait in _waits(table)]


def _waits(table: Table) -> Iterator[tuple[Cause, timedelta]]:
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
