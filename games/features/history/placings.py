"""One person's finished matches, as far as a viewer may see them."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, datetime, time, tzinfo

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from msgspec import Struct

from accounts.models import User
from accounts.preferences import Audience
from games.catalog import find_game
from games.engine.game import AnyGame
from games.features.history.opponents import against_name, against_person, shared_with
from games.matches.models import FORMER_PLAYER, Match, Placing, Seat, Status

LATEST_MATCHES = 30


class Rival(Struct, frozen=True):
    name: str
    rank: int


class Played(Struct, frozen=True):
    """A match, from the side of the person whose history it is in."""

    match_id: str
    game: AnyGame
    speed: str
    listed: bool
    ended_at: datetime
    rank: int
    score: int
    change: int | None
    rivals: list[Rival]

    @property
    def seat_count(self) -> int:
        return len(self.rivals) + 1


class Search(Struct, frozen=True):
    game: str = ""
    opponent: str = ""
    opponent_id: int | None = None
    result: str = ""
    speed: str = ""
    since: date | None = None
    until: date | None = None


def may_see_history(person: User, viewer: User | None) -> bool:
    if viewer == person or person.history_visible_to == Audience.EVERYONE:
        return True
    if viewer is None or person.history_visible_to == Audience.NOBODY:
        return False
    return person.placings.filter(shared_with(viewer.pk)).exists()


def hidden_rivals(person: User, viewer: User | None) -> list[int]:
    """Those of a person's opponents who keep their own history from this viewer."""
    if viewer == person:
        return []
    rivals = User.objects.filter(pk__in=person.rivalries.values("opponent"))
    hidden = rivals.exclude(history_visible_to=Audience.EVERYONE)
    if viewer:
        met = Exists(viewer.rivalries.filter(opponent=OuterRef("pk"), met__gt=0))
        hidden = hidden.exclude(pk=viewer.pk).exclude(met, history_visible_to=Audience.OPPONENTS)
    return list(hidden.values_list("pk", flat=True))


def history_of(person: User, viewer: User | None) -> QuerySet[Placing]:
    """The matches of a person that the viewer may see.

    A private match is shown only to its players, and so is a match with an opponent who hides their
    history. Hiding only the name would not do, since each line links to the table.
    """
    placings = Placing.objects.filter(user=person).order_by("-ended_at", "-match_id")
    if viewer == person:
        return placings
    public = Q(listed=True)
    if hidden := hidden_rivals(person, viewer):
        public &= ~Q(match__in=Placing.objects.filter(user__in=hidden).values("match"))
    return placings.filter(public | shared_with(viewer.pk) if viewer else public)


def search_placings(
    search: Search, person: User, placings: QuerySet[Placing], zone: tzinfo
) -> QuerySet[Placing]:
    wanted = {
        "game": search.game,
        "speed": search.speed,
        "rank": search.result == "won" and 1,
        "rank__gt": search.result == "lost" and 1,
        "ended_at__gte": search.since and datetime.combine(search.since, time.min, zone),
        "ended_at__lte": search.until and datetime.combine(search.until, time.max, zone),
    }
    found = placings.filter(**{lookup: value for lookup, value in wanted.items() if value})
    if search.opponent_id is not None:
        return found.filter(against_person(search.opponent_id))
    if search.opponent:
        return found.filter(against_name(search.opponent, person, placings))
    return found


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


def hosted_by(user: User) -> QuerySet[Match]:
    """The finished matches that someone hosted without playing, which no `Placing` leads to."""
    # Two indexes rule out those that they played, which can be thousands, before any row is read.
    unplaced = user.hosted.values("pk").difference(user.placings.values("match"))
    finished = Match.objects.filter(pk__in=unplaced, status=Status.FINISHED, annulled=False)
    by_rank = Prefetch("seats", Seat.objects.order_by("rank", "position"))
    return finished.exclude(seats__user=user).prefetch_related(by_rank).order_by("-ended_at", "pk")


def recent_opponents(user: User) -> list[User]:
    """The accounts from a person's latest matches, with the latest first."""
    latest = list(history_of(user, user).values_list("match", flat=True)[:LATEST_MATCHES])
    others = Placing.objects.filter(match__in=latest, user__is_guest=False, user__is_active=True)
    placings = others.exclude(user=user).select_related("user").order_by("-ended_at")
    return list(dict.fromkeys(placing.user for placing in placings if placing.user))
