"""What an admin can set for the whole site."""

import secrets
from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.features.site_settings.look import Look
from games.matches.store.statements import Prepared

INVITATIONS_LAST = timedelta(days=14)


class Signups(models.TextChoices):
    OPEN = "open", _("Open")
    INVITED = "invited", _("By invitation")
    CLOSED = "closed", _("Closed")


class Configuration(models.Model):
    """The settings are one row, which is missing while all of them are at their defaults."""

    signups = models.CharField(_("sign-ups"), max_length=8, choices=Signups, default=Signups.OPEN)
    guests = models.BooleanField(_("guest play"), default=True)
    new_matches = models.BooleanField(_("new matches"), default=True)
    banner = models.CharField(_("banner"), max_length=200, blank=True)
    word_list = models.TextField(_("word list"), blank=True)
    name = models.CharField(max_length=30, blank=True)
    # The digest of the `Logo`, which is too large for a row that every page reads.
    logo = models.CharField(max_length=16, blank=True)
    accent = models.CharField(max_length=7, blank=True)
    welcome = models.CharField(max_length=300, blank=True)
    # A match was annulled, so the ratings must be rebuilt.
    ratings_stale = models.BooleanField(default=False, editable=False)

    def __str__(self) -> str:
        return "configuration"

    @property
    def admits_guests(self) -> bool:
        return self.guests and self.signups != Signups.INVITED

    @property
    def look(self) -> Look:
        """The same object while nothing changes, so that its addresses are worked out once."""
        look = Look(self.name, self.logo, self.accent, self.welcome)
        if look != LastSeen.look:
            LastSeen.look = look
        return LastSeen.look


class LastSeen:
    """The pages for an outage or a crash can't ask the database."""

    look = Look()


# Every page reads this.
READ_CONFIGURATION = Prepared(lambda _key: Configuration.objects.order_by("pk")[:1])


def configuration() -> Configuration:
    return next(iter(READ_CONFIGURATION.rows()), None) or Configuration(pk=1)


def current_look() -> Look:
    return configuration().look


class Logo(models.Model):
    """At most one row. It is in the database, so that every process and every backup has it."""

    digest = models.CharField(primary_key=True, max_length=16)
    png = models.BinaryField()

    def __str__(self) -> str:
        return self.digest


class Page(models.Model):
    """An admin's own text for one of the site's pages."""

    class Slug(models.TextChoices):
        CONDUCT = "conduct", pgettext_lazy("a page of rules", "Conduct")
        PRIVACY = "privacy", _("Privacy")
        IMPRINT = "imprint", _("Imprint")

    slug = models.CharField(primary_key=True, max_length=16, choices=Slug)
    text = models.TextField()

    def __str__(self) -> str:
        return self.slug


def _new_key() -> str:
    return secrets.token_urlsafe(16)


def _in_a_fortnight() -> datetime:
    return timezone.now() + INVITATIONS_LAST


class Admission(models.Model):
    """A link that lets some people sign up while that is by invitation."""

    key = models.CharField(max_length=32, unique=True, default=_new_key)
    uses_left = models.PositiveSmallIntegerField()
    ends_at = models.DateTimeField(default=_in_a_fortnight)

    def __str__(self) -> str:
        return f"admission {self.pk}"


def usable_admissions() -> models.QuerySet[Admission]:
    return Admission.objects.filter(uses_left__gt=0, ends_at__gt=timezone.now()).order_by("pk")
