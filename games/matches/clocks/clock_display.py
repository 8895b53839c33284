"""What a table shows of its deadlines."""

from datetime import timedelta

from games.matches.clocks.deadline import Deadline, Kind
from games.matches.models import Speed, Status
from games.matches.render.tables import Clock
from games.matches.store.loaded_match import Table

OUTAGE_IS_NEWS = timedelta(seconds=20)
OUTAGE_IS_PAST = timedelta(minutes=5)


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
    """It is told for long enough that every page has reconnected, and longer if nobody moves."""
    match = table.match
    if match.outage_ended_at is None or match.status != Status.PLAYING:
        return None
    unmoved = match.log_length == match.outage_version and bool(match.turn_seconds)
    is_news = table.now - match.outage_ended_at < (OUTAGE_IS_PAST if unmoved else OUTAGE_IS_NEWS)
    return match.outage if is_news else None


def _clock(table: Table, deadline: Deadline) -> Clock:
    seat, stopped_at = deadline.cause.seat, table.match.stopped_at
    since = stopped_at or table.now if seat is None else table.clock_counts_from(table.seats[seat])
    return Clock(
        left=max(deadline.at - since, timedelta()),
        ends_at=None if stopped_at else deadline.at,
        whole_seconds=deadline.whole_seconds,
        running=stopped_at is None and since == table.now,
    )
