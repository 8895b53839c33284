"""The players that a person can pick from: the starred first, and then past opponents."""

from collections.abc import Collection, Sequence

from django.db.models import Case, Exists, OuterRef, Q, QuerySet, When
from msgspec import Struct

from accounts.models import User
from accounts.names import folded
from games.features.friends.models import Star
from games.features.history.models import Rivalry
from games.features.history.placings import recent_opponents
from games.features.presence.online import Activity, activities, online_for

LONGEST_SEARCH = 150


class Player(Struct, frozen=True):
    """An account as one viewer sees it. `activity` is None for someone who is not online."""

    name: str
    starred: bool
    activity: Activity | None


def find_players(
    viewer: User | None, typed: str = "", *, most: int, without: Collection[int] = ()
) -> list[Player]:
    """Those whose name contains what was typed, or else those who are known or online.

    Someone who has blocked the viewer can still be found, or the search would reveal the block.
    """
    people = User.objects.filter(is_guest=False, is_active=True).exclude(pk__in=without)
    recent = [opponent.pk for opponent in recent_opponents(viewer)] if viewer else []
    if viewer:
        blocked = viewer.blocks.filter(only_mutes=False).values("target")
        people = people.exclude(pk=viewer.pk).exclude(pk__in=blocked)
    if wanted := folded(typed[:LONGEST_SEARCH]):
        people = people.filter(folded_name__contains=wanted)
        # A whole name comes first, however many longer ones contain it.
        recent = [*people.filter(folded_name=wanted).values_list("pk", flat=True), *recent]
    else:
        starred = Star.objects.filter(owner=viewer).values_list("target", flat=True)
        here = online_for(viewer).values("pk")
        people = people.filter(Q(pk__in=[*(starred if viewer else ()), *recent]) | Q(pk__in=here))
    return as_players(viewer, people, most, first=recent)


def as_players(
    viewer: User | None, people: QuerySet[User], most: int, first: Sequence[int] = ()
) -> list[Player]:
    own = viewer.pk if viewer else 0
    places = [When(pk=pk, then=place) for place, pk in enumerate(first)]
    ranked = people.annotate(
        starred=Exists(Star.objects.filter(owner=own, target=OuterRef("pk"))),
        met=Exists(Rivalry.objects.filter(user=own, opponent=OuterRef("pk"), met__gt=0)),
    ).order_by(
        "-starred", *([Case(*places, default=len(first))] if places else []), "-met", "folded_name"
    )
    rows = list(ranked.values_list("pk", "username", "starred")[:most])
    online = online_for(viewer).filter(pk__in=[pk for pk, _name, _starred in rows])
    doing = activities(list(online.values_list("pk", flat=True)))
    return [Player(name, starred, doing.get(pk)) for pk, name, starred in rows]
