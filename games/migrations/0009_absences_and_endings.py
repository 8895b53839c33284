from datetime import datetime, timedelta
from typing import Any

from django.db import migrations, models


def count_holidays_within_pauses(apps: Any, schema_editor: Any) -> None:
    """A paused clock now has left what lies between its holiday's end and its deadline.

    A holiday that began in the pause had put the deadline off by its own length only.
    """
    holidays = apps.get_model("games", "Holiday").objects
    paused = {"status": "playing", "speed": "async", "stopped_at__isnull": False}
    for match in apps.get_model("games", "Match").objects.filter(**paused):
        for deadline in match.deadlines:
            if deadline["cause"]["kind"] not in {"turn", "grace"}:
                continue
            seat = match.seats.get(position=deadline["cause"]["seat"])
            gaps, since = timedelta(), match.stopped_at
            for holiday in holidays.filter(user=seat.user_id, ends_at__gt=since).order_by(
                "ends_at"
            ):
                gaps += max(holiday.starts_at - since, timedelta())
                since = holiday.ends_at
            deadline["at"] = (datetime.fromisoformat(deadline["at"]) + gaps).isoformat()
        match.save(update_fields=["deadlines"])


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_link_uploads"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="ended_by",
            field=models.CharField(
                blank=True,
                choices=[
                    ("host", "Host"),
                    ("leaving", "Host Leaving"),
                    ("player", "Player"),
                    ("staff", "Staff"),
                    ("expiry", "Expiry"),
                ],
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="host_absence",
            field=models.CharField(
                blank=True, choices=[("brief", "Brief"), ("long", "Long")], max_length=8
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="over_days_since",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="abort_counts",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="aborted",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="absence",
            field=models.CharField(
                blank=True, choices=[("brief", "Brief"), ("long", "Long")], max_length=8
            ),
        ),
        migrations.AlterField(
            model_name="notice",
            name="kind",
            field=models.CharField(
                choices=[
                    ("time-low", "Time running low"),
                    ("missed", "Missed turns"),
                    ("turn", "Your turn"),
                    ("overdue", "Players who are late"),
                    ("invitation", "Invitations"),
                    ("result", "Results"),
                    ("declined", "Declined invitations"),
                    ("removed", "Lost seats"),
                    ("closed", "Closed tables"),
                ],
                max_length=16,
            ),
        ),
        migrations.RunPython(count_holidays_within_pauses, migrations.RunPython.noop),
    ]
