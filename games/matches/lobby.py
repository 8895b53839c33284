"""The lists on the front page."""

from collections.abc import Iterable

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet

from accounts.models import User
from games.delivery.frame import Frame, Lobby, OwnTables
from games.matches.frames import frame_for
from games.matches.history import as_played, history_of
from games.matches.models import Match, Seat, Status
from games.matches.table import Table

LONGEST_LIST = 30
RECENT_RESULTS = 4
UNDER_WAY = [Status.OPEN, Status.PLAYING]


def public_lobby() -> Lobby:
    listed = Match.objects.filter(listed=True).order_by("-created_at")
    attended = Exists(Seat.objects.filter(match=OuterRef("pk"), connected=True))
    playing = listed.filter(attended | Q(host_connected=True), status=Status.PLAYING)
    return Lobby(
        open=_frames(listed.filter(status=Status.OPEN, host_gone=False)[:LONGEST_LIST]),
        playing=_frames(playing[:LONGEST_LIST]),
    )


def lobby_entry(table: Table) -> object:
    """All that the lobby shows of a table. It is pushed again only when this changes."""
    match = table.match
    if not match.listed or match.is_over:
        return None
    attended = match.host_connected or any(seat.connected for seat in table.seats)
    shown = not match.host_gone if match.status == Status.OPEN else attended
    return (match.status, [seat.name for seat in table.seats]) if shown else None


def matches_of(user: User) -> QuerySet[Match]:
    return Match.objects.filter(Q(pk__in=user.seats.values("match")) | Q(host=user))


def own_tables(user: User) -> OwnTables:
    """Of the tables under way, those that wait for this user come first."""
    own = matches_of(user)
    under_way = _frames(own.filter(status__in=UNDER_WAY).order_by("-created_at"), user.pk)
    finished = as_played(history_of(user, user)[:RECENT_RESULTS])
    return OwnTables(sorted(under_way, key=lambda frame: not frame.your_turn), finished)


def _frames(matches: QuerySet[Match], user_id: int | None = None) -> list[Frame]:
    seats = Prefetch("seats", Seat.objects.order_by("position"))
    found: Iterable[Match] = matches.prefetch_related(seats)
    return [frame_for(Table(match, list(match.seats.all())), user_id) for match in found]
