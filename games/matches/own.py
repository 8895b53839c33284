"""One person's tables, and the matches that wait for them."""

from collections import defaultdict

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.catalog import find_game
from games.delivery.lists import STILL_NEWS, Ongoing, OwnTables
from games.engine.game import AnyGame
from games.matches.deadline import MOST_MISSED_TURNS
from games.matches.history import as_played, history_of
from games.matches.lobby import frames_of
from games.matches.models import EndedBy, Ending, Match, Seat, Speed, Status

RECENT_RESULTS = 4
SHOWN_AT_FIRST = 24
MOST_OTHERS = 60
LISTED_COLUMNS = (
    *("match", "name", "resigned", "absence", "missed_turns"),
    *("turn_since", "turn_ends_at", "holiday_until"),
)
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


def next_turn(user: User, after: str) -> str | None:
    """The match to go to from the one called `after`, so that going on reaches every one.

    Bots answer at once, so a match in which no person waits comes after those in which one does.
    """
    waiting = list(turns_of(user).values_list("match", "turn_since"))
    if not after:
        return waiting[0][0] if waiting else None
    people = Seat.objects.filter(match__in=dict(waiting), bot="", resigned=False).exclude(user=user)
    with_people = set(people.values_list("match", flat=True))
    alone = sorted((since, pk) for pk, since in waiting if pk not in with_people)
    order = [pk for pk, _since in waiting if pk in with_people] + [pk for _since, pk in alone]
    if after in order:
        order = order[order.index(after) + 1 :] + order[: order.index(after)]
    return order[0] if order else None


def own_tables(user: User, *, everything: bool = False) -> OwnTables:
    over_days = Q(speed=Speed.ASYNC, status=Status.PLAYING)
    seats = user.seats.filter(rank=None, match__speed=Speed.ASYNC, match__status=Status.PLAYING)
    listed = seats.filter(Q(resigned=False) | Q(missed_turns__gte=MOST_MISSED_TURNS))
    ongoing = _ongoing(listed, None if everything else SHOWN_AT_FIRST)
    others = under_way_for(user).exclude(over_days, pk__in=seats.values("match"))
    others = others.filter(guided=False)
    frames = frames_of(others.order_by("-created_at")[:MOST_OTHERS], user.pk)
    invitations = [frame for frame in frames if frame.you and frame.you.invited]
    return OwnTables(
        invitations=invitations,
        your_turn=[match for match in ongoing if match.your_turn],
        their_turn=[match for match in ongoing if not match.your_turn],
        not_shown=listed.count() - len(ongoing),
        tables=sorted((f for f in frames if f not in invitations), key=lambda f: not f.your_turn),
        called_off=frames_of(_called_off(user), user.pk),
        finished=as_played(history_of(user, user)[:RECENT_RESULTS]),
    )


def _called_off(user: User) -> QuerySet[Match]:
    """Tables over days that someone else, or time, has lately ended. They are in no history."""
    since = timezone.now() - STILL_NEWS
    seated = user.seats.filter(rank=None, invited=False, aborted=False, match__ended_at__gt=since)
    hosted = user.hosted.filter(ending=Ending.CLOSED, ended_at__gt=since)
    found = seated.values_list("match", flat=True).union(hosted.values_list("pk", flat=True))
    theirs = Match.objects.filter(pk__in=list(found), speed=Speed.ASYNC)
    return theirs.exclude(host=user, ended_by=EndedBy.HOST).order_by("-ended_at")[:RECENT_RESULTS]


def _ongoing(seats: QuerySet[Seat], most: int | None) -> list[Ongoing]:
    """From columns alone, since there may be hundreds and a state is slow to read."""
    columns = ("pk", "match", "match__game", "match__log_length", "match__paused")
    own = seats.order_by(*MOST_URGENT_FIRST).values_list(*columns)[:most]
    at_tables, now = defaultdict[str, dict[int, Seat]](dict), timezone.now()
    found = Seat.objects.filter(match__in=[row[1] for row in own]).only(*LISTED_COLUMNS)
    for seat in found.order_by("position"):
        at_tables[seat.match_id][seat.pk] = seat
    ongoing = []
    for pk, match_id, slug, version, paused in own:
        you, others = at_tables[match_id].pop(pk), at_tables[match_id].values()
        counts_from = max(now, you.holiday_until or now)
        match = Ongoing(
            match_id=match_id,
            game=find_game(slug),
            version=version,
            your_turn=you.turn_since is not None,
            left=you.turn_ends_at - counts_from if you.turn_ends_at else None,
            rivals=[seat.shown_name for seat in others],
            waiting_for=next((seat.shown_name for seat in others if seat.turn_since), ""),
            paused=paused,
            late=next((seat.shown_name for seat in others if seat.is_late), ""),
            is_last_chance=you.missed_turns == MOST_MISSED_TURNS - 1,
            resigned=you.resigned,
        )
        ongoing.append(match)
    return ongoing
