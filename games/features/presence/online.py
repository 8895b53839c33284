"""Who is online, and what they are doing. This is worked out when a page asks for it."""

from collections.abc import Collection

from django.db import models
from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.conduct.blocks import kept_from
from accounts.models import User
from games.features.alerts.models import online_ids
from games.features.presence.models import Hidden
from games.matches.models import Seat, Speed, Status


class Activity(models.TextChoices):
    FREE = "free", _("Available")
    # A match against bots waits for its person, so they can accept a challenge.
    BOTS = "bots", _("Playing bots")
    BUSY = "busy", _("In a match")


def online_for(viewer: User | None) -> QuerySet[User]:
    """The other people whom this viewer sees online, guests too. A block hides both ways."""
    people = User.objects.filter(pk__in=online_ids(), is_active=True)
    people = people.exclude(pk__in=Hidden.objects.values("user"))
    if viewer is None:
        return people
    return people.exclude(pk=viewer.pk).exclude(kept_from(viewer))


def activities(user_ids: Collection[int]) -> dict[int, Activity]:
    """What each of these people is doing, who are known to be online."""
    seats = Seat.objects.filter(user__in=user_ids, rank=None, connected=True, resigned=False)
    live = seats.filter(match__status=Status.PLAYING, match__speed=Speed.LIVE)
    others = Seat.objects.filter(match=OuterRef("match"), bot="").exclude(pk=OuterRef("pk"))
    found = dict.fromkeys(user_ids, Activity.FREE)
    for user_id, with_people in sorted(live.values_list("user", Exists(others))):
        found[user_id] = Activity.BUSY if with_people else Activity.BOTS
    return found
