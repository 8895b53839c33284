"""The wait that follows repeated aborts, so that nobody can abort until they draw a good seat."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import User

FREE_ABORTS = 2
REMEMBERED_FOR = timedelta(days=1)
FIRST_WAIT = timedelta(minutes=10)


def wait_for_rated_play(user: User) -> timedelta | None:
    """What is left of it. It doubles with each further abort."""
    now = timezone.now()
    counted = user.seats.filter(
        rank=None, abort_counts=True, match__ended_at__gt=now - REMEMBERED_FOR
    )
    moments = list(counted.values_list("match__ended_at", flat=True))
    if len(moments) <= FREE_ABORTS:
        return None
    wait: timedelta = FIRST_WAIT * min(2 ** (len(moments) - FREE_ABORTS - 1), 128)
    left = max(filter(None, moments)) + wait - now
    return left if left > timedelta() else None
