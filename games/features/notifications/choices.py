"""A person's choice of notices, their quiet hours, and unsubscribing from mail."""

from datetime import datetime, timedelta

from django.core import signing
from django.utils import timezone

from accounts.models import User
from games.features.notifications.models import Channel, NoticeChoices, Topic
from games.features.notifications.outbox import DELAY

UNSUBSCRIBE_SALT = "games.features.notifications.unsubscribe"
# Quiet hours end on a half hour, and time zones differ from UTC by whole quarters of an hour.
QUARTER = timedelta(minutes=15)
# Held notices are checked this often, since the person may move to another time zone.
LONGEST_HOLD = timedelta(hours=2)


def choices_of(user: User) -> NoticeChoices:
    choices = NoticeChoices.objects.filter(user=user).first() or NoticeChoices()
    choices.user = user
    return choices


def save_choices(choices: NoticeChoices) -> None:
    """Save the choices, and check again the notices that the old quiet hours held back."""
    choices.save()
    now = timezone.now()
    choices.user.notices.filter(due_at__gt=now + max(DELAY.values())).update(due_at=now)


def held_until(choices: NoticeChoices, now: datetime) -> datetime | None:
    """When to check again if `now` is in quiet hours, or else None.

    Stepping forward in UTC needs no special case for the changes of daylight saving time.
    """
    if not _is_quiet(choices, now):
        return None
    at = now.replace(minute=now.minute // 15 * 15, second=0, microsecond=0) + QUARTER
    while _is_quiet(choices, at) and at < now + LONGEST_HOLD:
        at += QUARTER
    return at


def _is_quiet(choices: NoticeChoices, at: datetime) -> bool:
    start, end = choices.quiet_from, choices.quiet_until
    clock = at.astimezone(choices.user.zone).time()
    inside = start <= clock < end if start <= end else not end <= clock < start
    return choices.has_quiet_hours and inside


def unsubscribe_key(user: User) -> str:
    return signing.Signer(salt=UNSUBSCRIBE_SALT, sep=".").sign(str(user.pk))


def user_with_key(key: str) -> User | None:
    try:
        user_id = signing.Signer(salt=UNSUBSCRIBE_SALT, sep=".").unsign(key)
    except signing.BadSignature:
        return None
    return User.objects.filter(pk=user_id).first()


def stop_mail(user: User) -> None:
    choices, _ = NoticeChoices.objects.get_or_create(user=user)
    choices.muted = {**choices.muted, Channel.MAIL: Topic.values}
    choices.save(update_fields=["muted"])
