"""The chats that the site writes to, and what waits to be said in them."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.matches.models import Match


class Topic(models.TextChoices):
    TABLES = "tables", _("Tables that want players")
    RESULTS = "results", _("Results of listed matches")
    EVENTS = "events", _("Rounds and standings of events")


class Fault(models.TextChoices):
    """Why a message did not arrive. A service's own words could quote the address."""

    INVALID = "invalid", _("This address is not one of a known service.")
    GONE = "gone", _("The service refuses this address. It may have been deleted.")
    REJECTED = "rejected", _("The service refused the message. Check the address.")
    TOO_FAST = "too-fast", _("The service asks the site to slow down.")
    DOWN = "down", _("The service did not answer, or has a fault.")


class GroupChat(models.Model):
    # The address is a password. It is blank for a chat from TAFEL_ANNOUNCE_URLS.
    address = models.TextField(blank=True)
    fingerprint = models.CharField(max_length=64, unique=True)
    service = models.CharField(max_length=64)
    language = models.CharField(max_length=8, default=settings.LANGUAGE_CODE)
    topics_off = models.JSONField(default=list)
    # The chat gets nothing that is older than this.
    since = models.DateTimeField(default=timezone.now)

    next_at = models.DateTimeField(default=timezone.now)
    # How many messages have followed each other closely.
    streak = models.PositiveSmallIntegerField(default=0)
    sent_at = models.DateTimeField(null=True, blank=True)
    fault = models.CharField(max_length=8, choices=Fault, blank=True)

    def __str__(self) -> str:
        return f"{self.service} {self.pk}"

    @property
    def is_stopped(self) -> bool:
        """Services ban senders who keep trying a dead address. A test that arrives ends this."""
        return self.fault in {Fault.INVALID, Fault.GONE}


class Announcement(models.Model):
    """News of a match is put into words when it is sent. Other news brings its own."""

    topic = models.CharField(max_length=8, choices=Topic)
    match = models.ForeignKey(Match, models.CASCADE, null=True, blank=True, related_name="+")
    asked_by_host = models.BooleanField(default=False)
    # The text in each language, and the page that it links to.
    words = models.JSONField(default=dict)
    path = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    done_in = models.ManyToManyField(GroupChat, related_name="+")

    def __str__(self) -> str:
        return f"{self.topic} {self.pk}"
