"""The rows that show which processes are running and which sockets are open."""

from datetime import datetime
from uuid import UUID

from django.conf import settings
from django.db import models

from games.matches.models import Match


class Heartbeat(models.Model):
    """The single row holds the latest heartbeat of any web process."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.at.isoformat()


class Sweep(models.Model):
    """The single row holds roughly when a worker last looked for due deadlines."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.at.isoformat()


class WebProcess(models.Model):
    id = models.UUIDField(primary_key=True)
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.id)


class Presence(models.Model):
    """One open socket."""

    match = models.ForeignKey(Match, on_delete=models.CASCADE, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    round_trip_ms = models.PositiveIntegerField(null=True)
    medium = models.CharField(max_length=4)
    language = models.CharField(max_length=16, default="en")
    # A row may outlive its process. The sweep then finds and deletes it.
    process = models.ForeignKey(WebProcess, on_delete=models.DO_NOTHING, db_constraint=False)

    def __str__(self) -> str:
        return f"{self.user_id} at {self.match_id}"


def last_heartbeat() -> datetime | None:
    return Heartbeat.objects.values_list("at", flat=True).first()


def last_sweep() -> datetime | None:
    return Sweep.objects.values_list("at", flat=True).first()


def revisions_watched_at(process_id: UUID) -> dict[str, int]:
    watched = Presence.objects.filter(process=process_id).values("match")
    return dict(Match.objects.filter(pk__in=watched).values_list("pk", "revision"))
