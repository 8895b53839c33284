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
    EVENT = "event", _("Events")


class Kind(models.TextChoices):
    """The kinds of notice, most urgent first. Their labels head the sections of a message."""

    TIME_LOW = "time-low", _("Time running low")
    MISSED = "missed", _("Missed turns")
    TURN = "turn", _("Your turn")
    OVERDUE = "overdue", _("Players who are late")
    INVITATION = "invitation", _("Invitations")
    EVENT = "event", _("Events")
    RESULT = "result", _("Results")
    DECLINED = "declined", _("Declined invitations")
    REMOVED = "removed", _("Lost seats")
    CLOSED = "closed", _("Closed tables")
    FRIEND = "friend", _("Friends’ tables")


TOPIC_OF: dict[str, Topic] = {
    Kind.TIME_LOW: Topic.TIME_LOW,
    Kind.MISSED: Topic.TIME_LOW,
    Kind.TURN: Topic.TURN,
    Kind.OVERDUE: Topic.TURN,
    Kind.INVITATION: Topic.INVITATION,
    Kind.EVENT: Topic.EVENT,
    Kind.RESULT: Topic.RESULT,
    Kind.DECLINED: Topic.INVITATION,
    Kind.REMOVED: Topic.INVITATION,
    Kind.CLOSED: Topic.INVITATION,
    Kind.FRIEND: Topic.INVITATION,
}


class Channel(models.TextChoices):
    PUSH = "push", _("Push")
    MAIL = "mail", _("Email")


class Notice(models.Model):
    """A notice that waits to be sent. Its text is written at sending, from what is still true."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="notices")
    # A notice is about a match, or else about an event.
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="+")
    event_key = models.CharField(max_length=16, blank=True)
    kind = models.CharField(max_length=16, choices=Kind)
    channel = models.CharField(max_length=4, choices=Channel)
    # This is set for a result that needs no notice if the person has seen the whole log.
    shown_by_log = models.BooleanField(default=False)
    created_at = models.DateTimeField()
    due_at = models.DateTimeField(db_index=True)
    failures = models.PositiveSmallIntegerField(default=0)
    # The destinations that already got the notice, so that a retry skips them.
    reached = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"{self.kind} at {self.match_id or self.event_key}, by {self.channel}"


class Pace(models.Model):
    """When a person may next get a message on a channel. The worker that updates it sends one."""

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
    """A browser that gets pushes. The subscription ends with the login that turned it on."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="subscriptions")
    session_key = models.CharField(max_length=40, db_index=True)
    endpoint = models.CharField(max_length=LONGEST_ENDPOINT, unique=True)
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)
    # The push service has asked for no pushes before this time.
    not_before = models.DateTimeField(default=timezone.now)
    # The push service has ended the subscription. The row stays, as the login still wants pushes.
    has_lapsed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"browser {self.pk}"


class Sender(models.Model):
    """The one row with the site's address and push key, which workers on any machine can read."""

    served_at = models.CharField(max_length=300, default="http://127.0.0.1:8000")
    push_key = models.TextField(editable=False)

    def __str__(self) -> str:
        return self.served_at
