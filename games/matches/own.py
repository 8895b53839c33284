"""One person's tables, and the matches that wait for them."""

from collections import defaultdict

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.delivery.lists import Ongoing, OwnTables
from games.engine.game import AnyGame
from games.matches.history import as_played, history_of
from games.matches.lobby import frames_of
from games.matches.models import FORMER_PLAYER, Match, Seat, Speed, Status
from games.rules import find_game

RECENT_RESULTS = 4
SHOWN_AT_FIRST = 24
MOST_OTHERS = 60
MOST_URGENT_FIRST = [F(name).asc(nulls_last=True) for name in ("turn_ends_at", "turn_since", "pk")]


def matches_of(user: User) -> QuerySet[Match]:
    return Match.objects.filter(Q(pk__in=user.seats.values("match")) | Q(host=user))


def under_way_for(user: User) -> QuerySet[Match]:
    """Both halves have an index that leaves finished matches out."""
    seated = user.seats.filter(rank=None).values_list("match", flat=True)
    hosted = user.hosted.filter(ended_at=None).values_list("pk", flat=True)
    # Given a subquery, PostgreSQL would rather read every match in play.
    return Match.objects.filter(pk__in=list(seated.union(hosted)), ended_at=None)


def guides_under_way(user: User, game: AnyGame) -> QuerySet[Match]:
    return user.hosted.filter(ended_at=None, guided=True, game=game.slug)


def turns_of(user: User) -> QuerySet[Seat]:
    """The seats at which a match over days waits for this person."""
    return user.seats.filter(turn_since__isnull=False).order_by(*MOST_URGENT_FIRST)


def own_tables(user: User, *, everything: bool = False) -> OwnTables:
    over_days = Q(speed=Speed.ASYNC, status=Status.PLAYING)
    seats = user.seats.filter(rank=None, match__speed=Speed.ASYNC, match__status=Status.PLAYING)
    ongoing = _ongoing(seats.filter(resigned=False), None if everything else SHOWN_AT_FIRST)
    others = under_way_for(user).exclude(over_days, pk__in=seats.values("match"))
    others = others.filter(guided=False)
    frames = frames_of(others.order_by("-created_at")[:MOST_OTHERS], user.pk)
    invitations = [frame for frame in frames if frame.you and frame.you.invited]
    return OwnTables(
        invitations=invitations,
        your_turn=[match for match in ongoing if match.your_turn],
        their_turn=[match for match in ongoing if not match.your_turn],
        not_shown=seats.filter(resigned=False).count() - len(ongoing),
        tables=sorted((f for f in frames if f not in invitations), key=lambda f: not f.your_turn),
        finished=as_played(history_of(user, user)[:RECENT_RESULTS]),
    )


def _ongoing(seats: QuerySet[Seat], most: int | None) -> list[Ongoing]:
    """From columns alone, since there may be hundreds and a state is slow to read."""
    in_order = seats.order_by(*MOST_URGENT_FIRST)
    columns = ("pk", "match", "match__game", "match__log_length", "turn_since", "turn_ends_at")
    own, others, now = in_order.values_list(*columns)[:most], defaultdict(list), timezone.now()
    at_tables = Seat.objects.filter(match__in=[row[1] for row in own]).order_by("position")
    for pk, match_id, name, since in at_tables.values_list("pk", "match", "name", "turn_since"):
        others[match_id].append((pk, name or str(FORMER_PLAYER), since))
    return [
        Ongoing(
            match_id=match_id,
            game=find_game(slug),
            version=version,
            your_turn=since is not None,
            left=ends_at and ends_at - now,
            rivals=[name for other, name, _ in others[match_id] if other != pk],
            waiting_for=next((name for _, name, waits in others[match_id] if waits), ""),
        )
        for pk, match_id, slug, version, since, ends_at in own
    ]
