from datetime import time

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.matches.models import Match

LONGEST_ENDPOINT = 2000


class Topic(models.TextChoices):
    """What a person can switch on and off."""

    TURN = "turn", _("Your turn")
    TIME_LOW = "time-low", _("Time running low")
    INVITATION = "invitation", _("Invitations")
    RESULT = "result", _("Results")


class Kind(models.TextChoices):
    """The most pressing first. The labels head a message's sections."""

    TIME_LOW = "time-low", _("Time running low")
    MISSED = "missed", _("Missed turns")
    TURN = "turn", _("Your turn")
    OVERDUE = "overdue", _("Players who are late")
    INVITATION = "invitation", _("Invitations")
    RESULT = "result", _("Results")
    DECLINED = "declined", _("Declined invitations")
    REMOVED = "removed", _("Lost seats")
    CLOSED = "closed", _("Closed tables")


TOPIC_OF: dict[str, Topic] = {
    Kind.TIME_LOW: Topic.TIME_LOW,
    Kind.MISSED: Topic.TIME_LOW,
    Kind.TURN: Topic.TURN,
    Kind.OVERDUE: Topic.TURN,
    Kind.INVITATION: Topic.INVITATION,
    Kind.RESULT: Topic.RESULT,
    Kind.DECLINED: Topic.INVITATION,
    Kind.REMOVED: Topic.INVITATION,
    Kind.CLOSED: Topic.INVITATION,
}


class Channel(models.TextChoices):
    PUSH = "push", _("Push")
    MAIL = "mail", _("Mail")


class Notice(models.Model):
    """A line of the outbox. It holds no words: what is still true is worked out at sending."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="notices")
    match = models.ForeignKey(Match, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=16, choices=Kind)
    channel = models.CharField(max_length=4, choices=Channel)
    # Of a result: whoever has seen the whole log has seen the end too.
    shown_by_log = models.BooleanField(default=False)
    created_at = models.DateTimeField()
    due_at = models.DateTimeField(db_index=True)
    failures = models.PositiveSmallIntegerField(default=0)
    # The destinations that have it, so that a retry for one browser repeats it on no other.
    reached = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"{self.kind} at {self.match_id}, by {self.channel}"


class Pace(models.Model):
    """When a person may next get a message on a channel. The worker that moves it on sends one."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    channel = models.CharField(max_length=4, choices=Channel)
    next_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_pace_each", fields=["user", "channel"])]

    def __str__(self) -> str:
        return f"{self.channel} from {self.next_at.isoformat()}"


class NoticeChoices(models.Model):
    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    # The topics that are off, by channel.
    muted = models.JSONField(default=dict)
    has_quiet_hours = models.BooleanField(default=False)
    quiet_from = models.TimeField(default=time(22))
    quiet_until = models.TimeField(default=time(8))

    class Meta:
        verbose_name_plural = "notice choices"

    def __str__(self) -> str:
        return str(self.user)

    def wants(self, kind: str, channel: str) -> bool:
        return TOPIC_OF[kind] not in self.muted.get(channel, [])


class Subscription(models.Model):
    """A browser that takes pushes, for as long as the login that turned them on."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="subscriptions")
    session_key = models.CharField(max_length=40, db_index=True)
    endpoint = models.CharField(max_length=LONGEST_ENDPOINT, unique=True)
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)
    # Its push service has asked to be left alone until then.
    not_before = models.DateTimeField(default=timezone.now)
    # Its push service has ended it. The row shows that this login still wants pushes.
    has_lapsed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"browser {self.pk}"


class Sender(models.Model):
    """One row: what a worker on any machine must know to speak for the site."""

    served_at = models.CharField(max_length=300, default="http://127.0.0.1:8000")
    push_key = models.TextField(editable=False)

    def __str__(self) -> str:
        return self.served_at
