"""The clocks, the expiry date and the outage notice that a table shows."""

from datetime import timedelta

from games.matches.clocks.deadline import Deadline, Kind
from games.matches.models import Speed, Status
from games.matches.render.tables import Clock
from games.matches.store.loaded_match import LoadedMatch

OUTAGE_IS_NEWS = timedelta(seconds=20)
OUTAGE_IS_PAST = timedelta(minutes=5)


def shown_clocks(loaded: LoadedMatch) -> dict[int | None, Clock]:
    """Bots' deadlines and hidden timers are left out, since their timing would reveal hands."""
    return {
        deadline.cause.seat: _clock(loaded, deadline)
        for deadline in loaded.deadlines
        if deadline.cause.kind in {Kind.TURN, Kind.GRACE} or deadline.cause.shown
    }


def expiry(loaded: LoadedMatch) -> timedelta | None:
    closing = (d.at - loaded.now for d in loaded.deadlines if d.cause.kind == Kind.CLOSE)
    return next(closing, None) if loaded.match.speed == Speed.ASYNC else None


def recent_outage(loaded: LoadedMatch) -> timedelta | None:
    """An outage is announced until every page has reconnected, and longer if nobody moves."""
    match = loaded.match
    if match.outage_ended_at is None or match.status != Status.PLAYING:
        return None
    unmoved = match.log_length == match.outage_version and bool(match.turn_seconds)
    is_recent = loaded.now - match.outage_ended_at < (OUTAGE_IS_PAST if unmoved else OUTAGE_IS_NEWS)
    return match.outage if is_recent else None


def _clock(loaded: LoadedMatch, deadline: Deadline) -> Clock:
    seat, stopped_at = deadline.cause.seat, loaded.match.stopped_at
    since = (
        stopped_at or loaded.now if seat is None else loaded.clock_counts_from(loaded.seats[seat])
    )
    return Clock(
        left=max(deadline.at - since, timedelta()),
        ends_at=None if stopped_at else deadline.at,
        whole_seconds=deadline.whole_seconds,
        running=stopped_at is None and since == loaded.now,
    )
