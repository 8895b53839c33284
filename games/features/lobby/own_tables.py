"""One person's tables, and the matches that wait for them."""

from collections import defaultdict
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone
from msgspec import Struct

from accounts.models import User
from games.catalog import find_game
from games.engine.game import AnyGame
from games.features.history.placings import Played, as_played, history_of
from games.features.lobby.public_lists import tables_of
from games.features.over_days.turns import MOST_URGENT_FIRST
from games.matches.clocks.deadline import MOST_MISSED_TURNS
from games.matches.models import EndedBy, Ending, Match, Seat, Speed, Status
from games.matches.render.tables import PlayerTable
from games.matches.store.finding import under_way_for

SOON = timedelta(hours=6)
STILL_NEWS = timedelta(days=2)
RECENT_RESULTS = 4
SHOWN_AT_FIRST = 24
MOST_OTHERS = 60
LISTED_COLUMNS = (
    *("match", "name", "resigned", "absence", "missed_turns"),
    *("turn_since", "turn_ends_at", "holiday_until"),
)


class Ongoing(Struct, frozen=True):
    """A match over days. `left` is the time on the viewer's own clock."""

    match_id: str
    game: AnyGame
    version: int
    your_turn: bool
    left: timedelta | None
    rivals: list[str]
    waiting_for: str
    paused: bool
    # The name of a player who is out of time, and for whom the viewer can call the stand-in.
    late: str
    is_last_chance: bool
    # The viewer was resigned for missing turns. A match resigned by choice is not listed.
    resigned: bool

    @property
    def overdue(self) -> bool:
        return self.left is not None and self.left <= timedelta()

    @property
    def pressing(self) -> bool:
        return self.left is not None and self.left <= SOON


class OwnTables(Struct, frozen=True):
    """`tables` are the open and the live ones."""

    invitations: list[PlayerTable]
    your_turn: list[Ongoing]
    their_turn: list[Ongoing]
    not_shown: int
    tables: list[PlayerTable]
    called_off: list[PlayerTable]
    finished: list[Played]

    @property
    def just_finished(self) -> list[Played]:
        """Recent results of matches over days, which end while most of their players are away."""
        since = timezone.now() - STILL_NEWS
        return [m for m in self.finished if m.speed == "async" and m.ended_at > since]

    @property
    def finished_before(self) -> list[Played]:
        news = self.just_finished
        return [match for match in self.finished if match not in news]


def own_tables(user: User, *, everything: bool = False) -> OwnTables:
    over_days = Q(speed=Speed.ASYNC, status=Status.PLAYING)
    seats = user.seats.filter(rank=None, match__speed=Speed.ASYNC, match__status=Status.PLAYING)
    listed = seats.filter(Q(resigned=False) | Q(missed_turns__gte=MOST_MISSED_TURNS))
    ongoing = _ongoing(listed, None if everything else SHOWN_AT_FIRST)
    others = under_way_for(user).exclude(over_days, pk__in=seats.values("match"))
    others = others.filter(is_tutorial=False)
    tables = tables_of(others.order_by("-created_at")[:MOST_OTHERS], user.pk)
    invitations = [table for table in tables if table.you and table.you.invited]
    return OwnTables(
        invitations=invitations,
        your_turn=[match for match in ongoing if match.your_turn],
        their_turn=[match for match in ongoing if not match.your_turn],
        not_shown=listed.count() - len(ongoing),
        tables=sorted((t for t in tables if t not in invitations), key=lambda t: not t.your_turn),
        called_off=tables_of(_called_off(user), user.pk),
        finished=as_played(history_of(user, user)[:RECENT_RESULTS]),
    )


def _called_off(user: User) -> QuerySet[Match]:
    """Tables over days that someone else or a time limit ended lately. No history lists them."""
    since = timezone.now() - STILL_NEWS
    seated = user.seats.filter(rank=None, invited=False, aborted=False, match__ended_at__gt=since)
    hosted = user.hosted.filter(ending=Ending.CLOSED, ended_at__gt=since)
    found = seated.values_list("match", flat=True).union(hosted.values_list("pk", flat=True))
    theirs = Match.objects.filter(pk__in=list(found), speed=Speed.ASYNC)
    return theirs.exclude(host=user, ended_by=EndedBy.HOST).order_by("-ended_at")[:RECENT_RESULTS]


def _ongoing(seats: QuerySet[Seat], most: int | None) -> list[Ongoing]:
    """Read only columns, since there may be hundreds of matches and game states load slowly."""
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
