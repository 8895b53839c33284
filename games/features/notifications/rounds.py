"""Going through the outbox in short rounds, which leave the worker free for deadlines."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from django.core.cache import cache
from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts.models import User
from games.features.notifications.delivery import deliver
from games.features.notifications.models import Channel, Notice, Pace

SECONDS_A_CHANNEL = 4
MOST_NOTICES_A_ROUND = 500
ROUND_KEY = "notices:round"
# After this time, the worker of a round is presumed dead.
LONGEST_ROUND_SECONDS = 180

_round_in_this_process = Lock()


def deliver_due_notices() -> None:
    # Most rounds find nothing, and the queries below take 10 ms from an embedded site's moves.
    if not Notice.objects.filter(due_at__lte=timezone.now()).exists():
        return
    with _sole_round() as is_sole:
        for channel in Channel.values if is_sole else []:
            stop = time.monotonic() + SECONDS_A_CHANNEL
            for user in _people_due(channel):
                deliver(user, channel)
                if time.monotonic() > stop:
                    break


@contextmanager
def _sole_round() -> Iterator[bool]:
    """Allow one round at a time, so that a hanging server blocks only one of a worker's threads.

    The cache may lose the key. Even then, `Pace` keeps two rounds from sending the same notice.
    """
    if _round_in_this_process.locked() or not cache.add(ROUND_KEY, True, LONGEST_ROUND_SECONDS):
        yield False
        return
    try:
        with _round_in_this_process:
            yield True
    finally:
        cache.delete(ROUND_KEY)


def _people_due(channel: str) -> list[User]:
    now = timezone.now()
    too_soon = Pace.objects.filter(user=OuterRef("user"), channel=channel, next_at__gt=now)
    due = Notice.objects.filter(~Exists(too_soon), channel=channel, due_at__lte=now)
    oldest = due.select_related("user").order_by("due_at")[:MOST_NOTICES_A_ROUND]
    return list(dict.fromkeys(notice.user for notice in oldest))
