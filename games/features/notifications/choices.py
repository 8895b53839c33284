"""What a person wants to hear of, and when."""

from datetime import datetime, timedelta

from django.core import signing
from django.utils import timezone

from accounts.models import User
from games.features.notifications.models import Channel, NoticeChoices, Topic
from games.features.notifications.outbox import DELAY

UNSUBSCRIBE_SALT = "games.features.notifications.unsubscribe"
# Quiet hours end on the half hour, and every time zone is whole quarters away from UTC.
QUARTER = timedelta(minutes=15)
# The person may move to another time zone meanwhile.
LONGEST_HOLD = timedelta(hours=2)


def choices_of(user: User) -> NoticeChoices:
    choices = NoticeChoices.objects.filter(user=user).first() or NoticeChoices()
    choices.user = user
    return choices


def save_choices(choices: NoticeChoices) -> None:
    """What the old quiet hours were holding back is looked at again."""
    choices.save()
    now = timezone.now()
    choices.user.notices.filter(due_at__gt=now + max(DELAY.values())).update(due_at=now)


def held_until(choices: NoticeChoices, now: datetime) -> datetime | None:
    """When to look again, if `now` is in quiet hours.

    Stepping in UTC needs no case for a wall clock that skips the hour, or shows it twice.
    """
    if not _is_quiet(choices, now):
        return None
    moment = now.replace(minute=now.minute // 15 * 15, second=0, microsecond=0) + QUARTER
    while _is_quiet(choices, moment) and moment < now + LONGEST_HOLD:
        moment += QUARTER
    return moment


def _is_quiet(choices: NoticeChoices, moment: datetime) -> bool:
    start, end = choices.quiet_from, choices.quiet_until
    clock = moment.astimezone(choices.user.zone).time()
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
