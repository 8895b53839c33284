from datetime import timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Sanction
from games.features.chat.models import Message
from games.matches.models import Match

KEEP_EVIDENCE = timedelta(days=180)


class Topic(models.TextChoices):
    MESSAGE = "message", _("A message")
    NAME = "name", _("A name")
    CONDUCT = "conduct", _("Conduct")
    EVENT = "event", _("An event’s name")
    NUMBERS = "numbers", _("The name of a set of numbers")
    APPEAL = "appeal", _("An appeal")


class Ground(models.TextChoices):
    INSULT = "insult", _("Insults or hate")
    SPAM = "spam", _("Spam")
    CHEATING = "cheating", _("Cheating")
    STALLING = "stalling", _("Stalling or quitting")
    OTHER = "other", _("Something else")
    WORD = "word", _("A word on the list")
    QUITTING = "quitting", _("Frequent quitting")
    REACTIONS = "reactions", _("Reactions that no human has")
    FEEDING = "feeding", _("Wins fed by a few accounts")
    APPEAL = "appeal", _("An appeal")


GROUNDS_OF_PEOPLE = [Ground.INSULT, Ground.SPAM, Ground.CHEATING, Ground.STALLING, Ground.OTHER]


class Report(models.Model):
    """All complaints about one matter, such as one person's name or their conduct at one table."""

    matter = models.CharField(max_length=80, db_index=True)
    topic = models.CharField(max_length=16, choices=Topic)
    subject = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="reports"
    )
    subject_name = models.CharField(max_length=150)
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="reports")
    sanction = models.ForeignKey(Sanction, models.SET_NULL, null=True, related_name="+")
    opened_at = models.DateTimeField(default=timezone.now)
    settled_at = models.DateTimeField(null=True, db_index=True)
    settled_by = models.CharField(max_length=150, blank=True)
    upheld = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_open_report", fields=["matter"], condition=models.Q(settled_at=None)
            )
        ]

    def __str__(self) -> str:
        return self.matter

    @property
    def can_be_reopened(self) -> bool:
        """Only a dismissal can be reopened. Other decisions are undone by lifting the sanction."""
        return bool(self.settled_at) and not self.upheld and self.topic != Topic.APPEAL


class Complaint(models.Model):
    """A complaint by a person or by the site. `evidence` is a copy, which nothing later changes."""

    report = models.ForeignKey(Report, models.CASCADE, related_name="complaints")
    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="complaints"
    )
    ground = models.CharField(max_length=16, choices=Ground)
    remark = models.TextField(blank=True)
    message = models.ForeignKey(Message, models.SET_NULL, null=True, related_name="+")
    evidence = models.JSONField(default=dict)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.get_ground_display()

    @property
    def is_automatic(self) -> bool:
        return self.ground not in [*GROUNDS_OF_PEOPLE, Ground.APPEAL]
