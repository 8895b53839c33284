"""The site's pulse. While it is missing nobody's time runs out, and the gap is given back."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.matches.models import Match
from games.matches.uptime import Heartbeat, WebProcess, last_heartbeat

BEAT = timedelta(seconds=1)
SHORTEST_DOWNTIME = 3 * BEAT


@transaction.atomic
def beat(process_id: UUID) -> bool:
    """Store a web process's heartbeat. False if it is new, or had been given up for dead."""
    heartbeat, _ = Heartbeat.objects.select_for_update().get_or_create(
        pk=1, defaults={"at": timezone.now}
    )
    now = timezone.now()
    if (gap := now - heartbeat.at) >= SHORTEST_DOWNTIME:
        Match.objects.filter(due_at__isnull=False).update(
            downtime=F("downtime") + gap,
            due_at=F("due_at") + gap,
            stopped_at=F("stopped_at") + gap,
            revision=F("revision") + 1,
        )
    heartbeat.at = now
    heartbeat.save()
    if WebProcess.objects.filter(pk=process_id).update(seen_at=now):
        return True
    WebProcess.objects.create(pk=process_id, seen_at=now)
    return False


def site_was_up_at(moment: datetime) -> bool:
    last = last_heartbeat()
    return last is not None and last + 1.5 * BEAT >= moment
