from django.conf import settings
from django.db import models
from django.db.models import QuerySet
from django.utils import timezone

from games.matches.clocks.uptime import WebProcess


class Alert(models.Model):
    """Something that a person's pages show until it is answered, withdrawn or out of date."""

    # The unique constraint's index serves the foreign key too.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="alerts", db_index=False
    )
    key = models.CharField(max_length=100)
    template = models.CharField(max_length=100)
    context = models.JSONField(default=dict)
    # The page that the alert is about. Opening that page answers the alert.
    address = models.CharField(max_length=200, blank=True)
    takes_there = models.BooleanField(default=False)
    chimes = models.BooleanField(default=True)
    expires_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_alert_each", fields=["user", "key"])]
        indexes = [models.Index(name="alert_by_key", fields=["key"])]

    def __str__(self) -> str:
        return f"{self.key} for {self.user_id}"


class Online(models.Model):
    """A person who has at least one page open on one web process."""

    # A process writes these rows a moment late, when the account may be gone.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, db_constraint=False, related_name="+"
    )
    # A row may outlive its process. It then no longer counts, and is tidied away.
    process = models.ForeignKey(
        WebProcess, models.DO_NOTHING, db_constraint=False, db_index=False, related_name="+"
    )

    class Meta:
        constraints = [models.UniqueConstraint(name="online_once", fields=["process", "user"])]

    def __str__(self) -> str:
        return f"{self.user_id} on {self.process_id}"


def current_alerts() -> QuerySet[Alert]:
    return Alert.objects.filter(expires_at__gt=timezone.now())


def online_ids() -> QuerySet[Online, int]:
    """The ids of the people who have a page open, for use as a subquery."""
    rows = Online.objects.filter(process__in=WebProcess.objects.all())
    return rows.values_list("user", flat=True)
