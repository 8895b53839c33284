"""The day's table of a deal, and a person's streak."""

from collections.abc import Collection
from datetime import date, timedelta

from django.db.models import Count, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import Struct

from accounts.models import User, utc_today
from accounts.preferences import Audience
from games.features.daily.models import Attempt, Deal
from games.matches.models import Seat

DAY = timedelta(days=1)
LONGEST_TABLE = 50


class Place(Struct, frozen=True):
    place: int
    players: int


class Row(Struct, frozen=True):
    """`match_id` is empty for someone who hides their history, or whom the viewer has blocked."""

    place: int
    name: str
    rank: int
    score: int
    match_id: str
    is_own: bool
    is_program: bool


class Streak(Struct, frozen=True):
    """Days in a row with a deal played to its end. Today only adds to it, until today is over."""

    days: int = 0
    best: int = 0
    # The last seven days, each with whether it counts.
    week: tuple[tuple[date, bool], ...] = ()

    @property
    def has_today(self) -> bool:
        return self.week[-1][1]


def ranked_attempts() -> QuerySet[Attempt]:
    finished = Attempt.objects.filter(counts=True, rank__isnull=False, match__annulled=False)
    return finished.filter(user__is_active=True).exclude(user__banned_until__gt=timezone.now())


def place_of(attempt: Attempt) -> Place | None:
    """The place at one's own table decides, and then the score. Equal results share a place."""
    if attempt.rank is None:
        return None
    better = Q(rank__lt=attempt.rank) | Q(rank=attempt.rank, score__gt=attempt.score)
    counts = (
        ranked_attempts()
        .filter(deal=attempt.deal_id)
        .aggregate(
            all=Count("pk"),
            better=Count("pk", filter=better),
            own=Count("pk", filter=Q(pk=attempt.pk)),
        )
    )
    return Place(counts["better"] + 1, counts["all"]) if counts["own"] else None


def table_of(deal: Deal, viewer: User | None) -> list[Row]:
    """The best attempts, and the viewer's own if that comes further down."""
    ranked = ranked_attempts().filter(deal=deal).select_related("user")
    best = list(ranked.order_by("rank", "-score", "match__ended_at", "pk")[:LONGEST_TABLE])
    results = [(attempt.rank, attempt.score) for attempt in best]
    placed = [(results.index((attempt.rank, attempt.score)) + 1, attempt) for attempt in best]
    own = ranked.filter(user=viewer).first() if viewer else None
    if own and own not in best and (place := place_of(own)):
        placed.append((place.place, own))
    seats = Seat.objects.filter(
        match__in=[attempt.pk for _place, attempt in placed], is_program=True
    )
    programs = set(seats.values_list("match", flat=True))
    blocked = set(viewer.blocks.values_list("target", flat=True)) if viewer else set()
    return [_row(place, each, each == own, blocked, programs) for place, each in placed]


def streak_of(user_id: int | None) -> Streak:
    finished = Attempt.objects.filter(user=user_id, rank__isnull=False, match__annulled=False)
    days = finished.order_by("deal__day").values_list("deal__day", flat=True).distinct()
    lengths: dict[date, int] = {}
    for day in days if user_id else ():
        lengths[day] = lengths.get(day - DAY, 0) + 1
    today = utc_today()
    week = [today - back * DAY for back in reversed(range(7))]
    return Streak(
        days=lengths.get(today) or lengths.get(today - DAY, 0),
        best=max(lengths.values(), default=0),
        week=tuple((day, day in lengths) for day in week),
    )


def _row(
    place: int, attempt: Attempt, is_own: bool, blocked: Collection[int], programs: Collection[str]
) -> Row:
    user = attempt.user
    is_open = is_own or (user.history_visible_to == Audience.EVERYONE and user.pk not in blocked)
    return Row(
        place=place,
        name=_("A blocked player") if user.pk in blocked else user.name,
        rank=attempt.rank or 0,
        score=attempt.score or 0,
        match_id=attempt.match_id if is_open else "",
        is_own=is_own,
        is_program=attempt.match_id in programs,
    )
