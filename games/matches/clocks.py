"""What a table shows of its deadlines."""

from datetime import timedelta

from games.delivery.frame import Clock
from games.matches.deadline import Deadline, Kind
from games.matches.models import Speed, Status
from games.matches.table import Table

OUTAGE_IS_NEWS = timedelta(seconds=20)


def shown_clocks(table: Table) -> dict[int | None, Clock]:
    """Only people's clocks and shown timers: when a bot or a flip is due depends on hands."""
    return {
        deadline.cause.seat: _clock(table, deadline)
        for deadline in table.deadlines
        if deadline.cause.kind in {Kind.TURN, Kind.GRACE} or deadline.cause.shown
    }


def expiry(table: Table) -> timedelta | None:
    closing = (d.at - table.now for d in table.deadlines if d.cause.kind == Kind.CLOSE)
    return next(closing, None) if table.match.speed == Speed.ASYNC else None


def untold_outage(table: Table) -> timedelta | None:
    """It is told until the next move, and for long enough that every page has reconnected."""
    match = table.match
    if match.outage_ended_at is None or match.status != Status.PLAYING:
        return None
    is_news = table.now - match.outage_ended_at < OUTAGE_IS_NEWS
    unmoved = match.log_length == match.outage_version and bool(match.turn_seconds)
    return match.outage if is_news or unmoved else None


def _clock(table: Table, deadline: Deadline) -> Clock:
    seat, stopped_at = deadline.cause.seat, table.match.stopped_at
    stands_at = stopped_at or (None if seat is None else table.holiday_of(table.seats[seat]))
    return Clock(
        left=max(deadline.at - (stands_at or table.now), timedelta()),
        ends_at=None if stopped_at else deadline.at,
        whole_seconds=deadline.whole_seconds,
        running=stands_at is None,
    )
