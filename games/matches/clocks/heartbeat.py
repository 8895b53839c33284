"""The site's pulse. While it is missing nobody's time runs out, and the gap is given back."""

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
    """Store a web process's heartbeat. False if it is new, or had been given up for dead."""
    now = give_back_downtime(shortest_downtime)
    if WebProcess.objects.filter(pk=process_id).update(seen_at=now):
        return True
    WebProcess.objects.create(pk=process_id, seen_at=now)
    return False


def give_back_downtime(shortest: timedelta = SHORTEST_DOWNTIME) -> datetime:
    """Within a transaction, close any gap in the heartbeat. The result is its new time."""
    heartbeat, _ = Heartbeat.objects.select_for_update().get_or_create(
        pk=1, defaults={"at": timezone.now}
    )
    now = timezone.now()
    if (gap := now - heartbeat.at) >= shortest:
        waiting = Match.objects.filter(due_at__isnull=False)
        told = {"outage": gap, "outage_ended_at": now, "outage_version": F("log_length")}
        _give_back(waiting.filter(racing=False), gap, **told)
        _give_back(waiting.filter(racing=True), gap + COUNTDOWN, resumes_at=now + COUNTDOWN, **told)
        Seat.objects.filter(turn_since__isnull=False).update(turn_ends_at=F("turn_ends_at") + gap)
        # With many matches that takes seconds, which the next beat must not take for an outage.
        now = timezone.now()
    heartbeat.at = now
    heartbeat.save()
    return now


def site_was_up_at(moment: datetime) -> bool:
    """And still is: a deadline set in an outage would be put off by all of it afterwards."""
    last = last_heartbeat()
    if last is None or timezone.now() - last >= SHORTEST_DOWNTIME:
        return False
    return last + 1.5 * BEAT >= moment


def _give_back(matches: QuerySet[Match], gap: timedelta, **changes: object) -> None:
    later = {field: F(field) + gap for field in ("downtime", "due_at", "stopped_at")}
    matches.update(**later, **changes, revision=F("revision") + 1)
