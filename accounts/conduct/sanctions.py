"""The sanctions that moderators impose, and the bars on network addresses."""

from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

FOR_GOOD = datetime(2999, 1, 1, tzinfo=UTC)
# Sanctions that are imposed this close together are taken to be about one incident.
ONE_INCIDENT = timedelta(hours=1)


class Measure(models.TextChoices):
    WARNING = "warning", _("Warning")
    HIDING = "hiding", _("Message hidden")
    RENAMING = "renaming", _("Name reset")
    MUTE = "mute", pgettext_lazy("a sanction", "Mute")
    NO_RATING = "no-rating", _("Barred from rated play")
    SUSPENSION = "suspension", _("Suspension")
    BAN = "ban", pgettext_lazy("a sanction", "Ban")


EFFECTS = {
    Measure.WARNING: _("Nothing else changes."),
    Measure.HIDING: _("Nobody at the table sees what you wrote."),
    Measure.RENAMING: _("You go by a neutral name, and can choose a new one afterwards."),
    Measure.MUTE: _("You can’t write in any chat."),
    Measure.NO_RATING: _("You can sit down only at tables that are just for fun."),
    Measure.SUSPENSION: _("You can finish your matches, but not start new ones or chat."),
    Measure.BAN: _("You can’t play or chat, and stand-ins hold your seats."),
}


class SanctionQuerySet(models.QuerySet["Sanction"]):
    def in_force(self) -> "SanctionQuerySet":
        return self.filter(lifted_at=None, ends_at__gt=timezone.now())


class Sanction(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="sanctions")
    measure = models.CharField(max_length=16, choices=Measure)
    reason = models.TextField()
    imposed_at = models.DateTimeField(default=timezone.now)
    ends_at = models.DateTimeField()
    lifted_at = models.DateTimeField(null=True)

    # After a name reset the old name still logs in, since the person may not know the new one.
    old_name = models.CharField(max_length=150, blank=True)
    old_folded_name = models.TextField(blank=True, db_index=True)
    given_name = models.CharField(max_length=150, blank=True)

    # The report that led to it, for whoever judges the appeal.
    report_key = models.BigIntegerField(null=True)
    appeal = models.TextField(blank=True)
    # What a moderator said on lifting it, or on turning the appeal down.
    answer = models.TextField(blank=True)

    objects = SanctionQuerySet.as_manager()

    def __str__(self) -> str:
        return self.get_measure_display()

    @property
    def in_force(self) -> bool:
        return self.lifted_at is None and self.ends_at > timezone.now()

    @property
    def is_for_good(self) -> bool:
        return self.ends_at >= FOR_GOOD

    @property
    def effect(self) -> str:
        return str(EFFECTS[Measure(self.measure)])

    @property
    def days(self) -> int:
        """The sanction's length, or 0 if it is permanent."""
        return 0 if self.is_for_good else round((self.ends_at - self.imposed_at) / timedelta(1))

    def repeats(self, other: "Sanction") -> bool:
        """Whether both have the same terms, and are for the same report or the same incident."""
        terms = {(one.measure, one.reason, one.days) for one in (self, other)}
        soon_after = abs(self.imposed_at - other.imposed_at) < ONE_INCIDENT
        return len(terms) == 1 and (soon_after or self.report_key == other.report_key)


class AddressBar(models.Model):
    """Bars new guests and accounts from an address, even after the banned account is deleted."""

    address = models.CharField(max_length=32, db_index=True)
    ends_at = models.DateTimeField()
    sanction = models.ForeignKey(Sanction, models.SET_NULL, null=True, related_name="bars")

    def __str__(self) -> str:
        return self.address
