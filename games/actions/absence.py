"""How long a table waits for people who are not there."""

from collections.abc import Iterator
from datetime import timedelta

from games.matches.deadline import Cause, Kind
from games.matches.models import Speed, Status
from games.matches.table import Table

# A host who switches apps to send the link loses the socket, and must not lose the table.
UNTIL_UNLISTED = timedelta(seconds=15)
UNTIL_CLOSED = timedelta(minutes=30)
UNTIL_EXPIRED = timedelta(days=14)
WHEN_DESERTED = timedelta(minutes=5)
WHEN_UNATTENDED = timedelta(days=1)
WHEN_GUIDE_IS_LEFT = timedelta(days=14)
WHEN_FORGOTTEN = timedelta(days=180)


def absence_deadlines(table: Table) -> list[tuple[Cause, float]]:
    match = table.match
    if match.held:
        return []
    waits = _over_days(table) if match.speed == Speed.ASYNC or match.adjourned else _live(table)
    return [(cause, wait.total_seconds()) for cause, wait in waits]


def _live(table: Table) -> Iterator[tuple[Cause, timedelta]]:
    match = table.match
    if match.status == Status.OPEN and not match.host_connected:
        yield Cause(Kind.CLOSE), UNTIL_CLOSED
        if match.listed and not match.host_gone:
            yield Cause(Kind.UNLIST), UNTIL_UNLISTED
    elif match.status == Status.PLAYING and table.is_deserted:
        yield Cause(Kind.ABANDON, since="deserted"), WHEN_DESERTED
    elif match.status == Status.PLAYING and not any(seat.connected for seat in table.people):
        # A move is a sign of life too: it may come by form or through the API.
        patience = WHEN_GUIDE_IS_LEFT if match.guided else WHEN_UNATTENDED
        yield Cause(Kind.ABANDON, since=str(match.log_length)), patience


def _over_days(table: Table) -> Iterator[tuple[Cause, timedelta]]:
    match = table.match
    if match.status == Status.OPEN:
        yield Cause(Kind.CLOSE), UNTIL_EXPIRED
    elif match.status == Status.PLAYING and (match.paused or not match.turn_seconds):
        yield Cause(Kind.ABANDON, since=f"forgotten {match.log_length}"), WHEN_FORGOTTEN
