from datetime import UTC, datetime, time

from django.db import models

from accounts.models import User, utc_today
from games.features.moderation.models import Report
from games.matches.models import Match


class Census(models.Model):
    """The counts of one day in UTC, for the dashboard's charts."""

    day = models.DateField(primary_key=True)
    players = models.PositiveIntegerField()
    matches = models.PositiveIntegerField()
    open_reports = models.PositiveIntegerField()

    class Meta:
        verbose_name_plural = "censuses"

    def __str__(self) -> str:
        return self.day.isoformat()


def count_today() -> None:
    today = utc_today()
    counts = {
        "players": User.objects.filter(last_seen_on=today).count(),
        "matches": Match.objects.filter(
            started_at__gte=datetime.combine(today, time.min, UTC), is_tutorial=False
        ).count(),
        "open_reports": Report.objects.filter(settled_at=None).count(),
    }
    Census.objects.update_or_create(day=today, defaults=counts)
