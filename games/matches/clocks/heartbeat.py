"""The heartbeat, which detects downtime. No time runs out in a gap, and the gap is given back."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from games.matches.clocks.deadline import COUNTDOWN
from games.matches.clocks.uptime import Heartbeat, WebProcess, last_heartbeat
from games.matches.models import Match, Seat

BEAT = timedelta(seconds=1)
# A busy process beats late, and that is no outage.
SHORTEST_DOWNTIME = 3 * BEAT


@transaction.atomic
def beat(process_id: UUID, shortest_downtime: timedelta = SHORTEST_DOWNTIME) -> bool:
    """Store a web process's heartbeat. Return False if it is new, or was given up for dead."""
    now = give_back_downtime(shortest_downtime)
    if WebProcess.objects.filter(pk=process_id).update(seen_at=now):
        return True
    WebProcess.objects.create(pk=process_id, seen_at=now)
    return False


def give_back_downtime(shortest: timedelta = SHORTEST_DOWNTIME) -> datetime:
    """Postpone all deadlines by any gap, and return the new heartbeat. Needs a transaction."""
    heartbeat, _ = Heartbeat.objects.select_for_update().get_or_create(
        pk=1, defaults={"at": timezone.now}
    )
    now = timezone.now()
    if (gap := now - heartbeat.at) >= shortest:
        waiting = Match.objects.filter(due_at__isnull=False)
        outage = {"outage": gap, "outage_ended_at": now, "outage_version": F("log_length")}
        _give_back(waiting.filter(racing=False), gap, **outage)
        _give_back(
            waiting.filter(racing=True), gap + COUNTDOWN, resumes_at=now + COUNTDOWN, **outage
        )
        Seat.objects.filter(turn_since__isnull=False).update(turn_ends_at=F("turn_ends_at") + gap)
        # With many matches the updates take seconds, which must not count as another outage.
        now = timezone.now()
    heartbeat.at = now
    heartbeat.save()
    return now


def site_was_up_at(moment: datetime) -> bool:
    """The site must also be up now, or a new deadline would be put off by the whole outage."""
    last = last_heartbeat()
    if last is None or timezone.now() - last >= SHORTEST_DOWNTIME:
        return False
    return last + 1.5 * BEAT >= moment


def _give_back(matches: QuerySet[Match], gap: timedelta, **changes: object) -> None:
    later = {field: F(field) + gap for field in ("downtime", "due_at", "stopped_at")}
    matches.update(**later, **changes)
