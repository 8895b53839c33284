"""The wait that follows repeated aborts, so that nobody can abort until they draw a good seat."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.matches.refusals import Forbidden, Refused
from games.matches.render.words import roughly

FREE_ABORTS = 2
REMEMBERED_FOR = timedelta(days=1)
FIRST_WAIT = timedelta(minutes=10)


def wait_for_rated_play(user: User) -> timedelta | None:
    """The time that the person must still wait. The wait doubles with each further abort."""
    now = timezone.now()
    counted = user.seats.filter(
        rank=None, abort_counts=True, match__ended_at__gt=now - REMEMBERED_FOR
    )
    abort_times = list(counted.values_list("match__ended_at", flat=True))
    if len(abort_times) <= FREE_ABORTS:
        return None
    wait: timedelta = FIRST_WAIT * min(2 ** (len(abort_times) - FREE_ABORTS - 1), 128)
    left = max(filter(None, abort_times)) + wait - now
    return left if left > timedelta() else None


def refuse_new_seat(user: User, rated: bool) -> Refused | None:
    if not (rated and (wait := wait_for_rated_play(user))):
        return None
    text = _(
        "You have aborted several rated matches, and can play the next in %(time)s. "
        "Tables that are just for fun are open to you."
    )
    return Forbidden(text % {"time": roughly(wait)})
