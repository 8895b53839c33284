"""Sending one person the notices that are due on one channel."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone, translation

from accounts.models import User
from games.features.notifications import mail, push
from games.features.notifications.choices import choices_of, held_until
from games.features.notifications.destination import Destination, TryLater
from games.features.notifications.digest import Digest, digest_of, still_news
from games.features.notifications.models import Channel, Kind, Notice, NoticeChoices, Pace

DESTINATIONS: dict[str, Callable[[User], Sequence[Destination]]] = {
    Channel.PUSH: push.browsers,
    Channel.MAIL: mail.mailboxes,
}
# The least time between two messages. It is also how long a worker has for sending one.
GAP: dict[str, timedelta] = {
    Channel.PUSH: timedelta(minutes=3),
    Channel.MAIL: timedelta(minutes=30),
}
RETRY_MINUTES = [1, 2, 5, 15, 30, 60]
GIVE_UP_AFTER = timedelta(days=14)

logger = logging.getLogger(__name__)


def deliver(user: User, channel: str) -> None:
    now = timezone.now()
    pace, _ = Pace.objects.get_or_create(user=user, channel=channel, defaults={"next_at": now})
    own_pace = Pace.objects.filter(pk=pace.pk)
    if own_pace.filter(next_at__lte=now).update(next_at=now + GAP[channel]):
        pending = user.notices.filter(channel=channel)
        if not (pending.filter(due_at__lte=now).exists() and _send(user, channel, pending)):
            own_pace.filter(next_at=now + GAP[channel]).update(next_at=now)


def can_be_reached(user: User) -> bool:
    return bool(_invitation_destinations(choices_of(user)))


def send_at_once(user: User, write: Callable[[], Digest]) -> None:
    """Send an invitation that is of no use later. So it is neither held back nor tried again."""
    choices = choices_of(user)
    if not user.is_active or held_until(choices, timezone.now()):
        return
    for destination in _invitation_destinations(choices):
        with suppress(TryLater), translation.override(user.notice_language):
            destination.send(write())


def _invitation_destinations(choices: NoticeChoices) -> list[Destination]:
    wanted = [channel for channel in DESTINATIONS if choices.wants(Kind.INVITATION, channel)]
    return [destination for each in wanted for destination in DESTINATIONS[each](choices.user)]


def _send(user: User, channel: str, pending: QuerySet[Notice]) -> bool:
    """Send the pending notices, and return whether any message went out."""
    now, choices, notices = timezone.now(), choices_of(user), list(pending)
    destinations = DESTINATIONS[channel](user) if user.is_active else []
    wanted = [n for n in notices if destinations and choices.wants(n.kind, channel)]
    news = still_news(user, wanted)
    _rows([notice for notice in notices if notice not in news]).delete()
    if not any(notice.due_at <= now for notice in news):
        return False
    if later := held_until(choices, now):
        _rows(news).filter(due_at__lt=later).update(due_at=later)
        return False
    outcomes = [
        _reach(destination, unsent, choices)
        for destination in destinations
        if (unsent := [notice for notice in news if destination.key not in notice.reached])
    ]
    if all(outcomes):
        _rows(news).delete()
    else:
        _postpone(news)
    return any(outcomes)


def _reach(destination: Destination, news: list[Notice], choices: NoticeChoices) -> bool:
    user = choices.user
    try:
        with translation.override(user.notice_language), timezone.override(user.zone):
            destination.send(digest_of(news, choices))
    except TryLater:
        return False
    except Exception:
        # One message that can't be made must not stop everyone else's.
        logger.exception("A notice for user %d failed.", user.pk)
        return False
    for notice in news:
        notice.reached.append(destination.key)
    Notice.objects.bulk_update(news, ["reached"])
    return True


def _postpone(news: list[Notice]) -> None:
    now = timezone.now()
    failures = min(*(notice.failures for notice in news), len(RETRY_MINUTES) - 1)
    retry_at = now + timedelta(minutes=RETRY_MINUTES[failures])
    _rows(news).filter(created_at__lt=now - GIVE_UP_AFTER).delete()
    _rows(news).update(due_at=retry_at, failures=F("failures") + 1)


def _rows(notices: list[Notice]) -> QuerySet[Notice]:
    """Select by primary key, so that a notice which a move writes meanwhile is left alone."""
    return Notice.objects.filter(pk__in=[notice.pk for notice in notices])
