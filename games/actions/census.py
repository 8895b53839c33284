"""The daily count for the admins' charts."""

from datetime import UTC, datetime, time

from accounts.models import User, utc_today
from games.matches.models import Match
from games.moderation.census import Census
from games.moderation.reports import Report


def take_census() -> None:
    today = utc_today()
    counts = {
        "players": User.objects.filter(last_seen_on=today).count(),
        "matches": Match.objects.filter(
            started_at__gte=datetime.combine(today, time.min, UTC), guided=False
        ).count(),
        "open_reports": Report.objects.filter(settled_at=None).count(),
    }
    Census.objects.update_or_create(day=today, defaults=counts)
