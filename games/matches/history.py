"""One person's finished matches, as far as a viewer may see them."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, datetime, time, tzinfo

from django.db.models import Exists, OuterRef, Q, QuerySet
from msgspec import Struct

from accounts.models import User
from accounts.preferences import Audience
from games.delivery.results import Played, Rival
from games.matches.models import FORMER_PLAYER, Seat
from games.matches.placing import Placing
from games.rules import find_game

LATEST_MATCHES = 30


class Search(Struct, frozen=True):
    game: str = ""
    opponent: str = ""
    result: str = ""
    speed: str = ""
    since: date | None = None
    until: date | None = None


def may_see_history(person: User, viewer: User | None) -> bool:
    if viewer == person or person.history_visible_to == Audience.EVERYONE:
        return True
    if viewer is None or person.history_visible_to == Audience.NOBODY:
        return False
    return person.placings.filter(_shared_with(viewer)).exists()


def history_of(person: User, viewer: User | None) -> QuerySet[Placing]:
    """A private match is only for those who played in it."""
    placings = Placing.objects.filter(user=person).order_by("-ended_at", "-match_id")
    if viewer == person:
        return placings
    return placings.filter(Q(listed=True) | _shared_with(viewer) if viewer else Q(listed=True))


def found_by(search: Search, placings: QuerySet[Placing], zone: tzinfo) -> QuerySet[Placing]:
    wanted = {
        "game": search.game,
        "speed": search.speed,
        "rank": search.result == "won" and 1,
        "rank__gt": search.result == "lost" and 1,
        "ended_at__gte": search.since and datetime.combine(search.since, time.min, zone),
        "ended_at__lte": search.until and datetime.combine(search.until, time.max, zone),
    }
    found = placings.filter(**{lookup: value for lookup, value in wanted.items() if value})
    return found.filter(_against(search.opponent)) if search.opponent else found


def as_played(placings: Iterable[Placing]) -> list[Played]:
    own, seats = list(placings), defaultdict(list)
    at_tables = Seat.objects.filter(match__in=[placing.match_id for placing in own])
    for match_id, pk, name, rank in at_tables.values_list("match", "pk", "name", "rank"):
        seats[match_id].append((rank or 0, pk, name or str(FORMER_PLAYER)))
    return [
        Played(
            match_id=placing.match_id,
            game=find_game(placing.game),
            speed=placing.speed,
            listed=placing.listed,
            ended_at=placing.ended_at,
            rank=placing.rank,
            score=placing.score,
            change=placing.change,
            rivals=[
                Rival(name, rank)
                for rank, pk, name in sorted(seats[placing.match_id])
                if pk != placing.seat_id
            ],
        )
        for placing in own
    ]


def recent_opponents(user: User) -> list[User]:
    """The accounts from a person's latest matches, with the latest first."""
    latest = list(history_of(user, user).values_list("match", flat=True)[:LATEST_MATCHES])
    others = Placing.objects.filter(match__in=latest, user__is_guest=False, user__is_active=True)
    placings = others.exclude(user=user).select_related("user").order_by("-ended_at")
    return list(dict.fromkeys(placing.user for placing in placings if placing.user))


def _shared_with(user: User) -> Q:
    return Q(Exists(Placing.objects.filter(match=OuterRef("match"), user=user)))


def _against(name: str) -> Q:
    """An account if one has this name, and otherwise any guest or bot that had it."""
    if account := User.objects.named(name):
        return _shared_with(account) & ~Q(user=account)
    namesakes = Seat.objects.filter(match=OuterRef("match"), name__iexact=name)
    return Q(Exists(namesakes.exclude(pk=OuterRef("seat"))))
