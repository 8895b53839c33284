"""What one message tells. It is made from seats alone, so it can hold no secret of a game."""

from collections.abc import Sequence
from datetime import datetime

from msgspec import Struct

from accounts.models import User
from games.matches.models import Seat, Status
from games.notifications import wording
from games.notifications.models import Kind, Notice, NoticeChoices
from games.notifications.wording import Line

MOST_PRESSING_FIRST = [Kind.TIME_LOW, Kind.TURN, Kind.INVITATION, Kind.RESULT]
MOST_LINES_OF_A_KIND = 20


class Section(Struct, frozen=True):
    kind: Kind
    title: str
    lines: list[Line]
    left_out: int


class Digest(Struct, frozen=True):
    headline: str
    sections: list[Section]
    waiting_count: int


def still_news(user: User, notices: Sequence[Notice]) -> list[Notice]:
    seats = user.seats.filter(match__in=[notice.match_id for notice in notices])
    seat_at = {seat.match_id: seat for seat in seats.select_related("match")}
    return [n for n in notices if n.match_id in seat_at and _holds(n, seat_at[n.match_id])]


def digest_of(news: Sequence[Notice], choices: NoticeChoices) -> Digest:
    """The news, and with it every match that waits, whether or not that was told before."""
    seats = choices.user.seats.select_related("match__host").prefetch_related("match__seats")
    waiting = list(seats.filter(turn_since__isnull=False))
    seat_at = {seat.match_id: seat for seat in seats.filter(match__in=[n.match_id for n in news])}
    told = {kind: [seat_at[n.match_id] for n in news if n.kind == kind] for kind in Kind}
    lead = next(kind for kind in MOST_PRESSING_FIRST if told[kind])
    if choices.wants(Kind.TURN, news[0].channel):
        told[Kind.TURN] = list({*told[Kind.TURN], *waiting} - {*told[Kind.TIME_LOW]})
    kinds = sorted(MOST_PRESSING_FIRST, key=lambda kind: kind != lead)
    return Digest(
        headline=wording.headline(lead, told[lead]),
        sections=[_section(kind, told[kind]) for kind in kinds if told[kind]],
        waiting_count=len(waiting),
    )


def _holds(notice: Notice, seat: Seat) -> bool:
    match notice.kind:
        case Kind.TURN:
            return seat.turn_since is not None
        case Kind.TIME_LOW:
            return seat.reminded
        case Kind.INVITATION:
            return seat.invited and seat.match.status == Status.OPEN
        case _:
            return not (notice.shown_by_log and seat.seen_version == seat.match.log_length)


def _section(kind: Kind, seats: list[Seat]) -> Section:
    shown = sorted(seats, key=_urgency)[:MOST_LINES_OF_A_KIND]
    lines = [wording.line(kind, seat) for seat in shown]
    return Section(kind, str(kind.label), lines, left_out=len(seats) - len(shown))


def _urgency(seat: Seat) -> tuple[bool, datetime]:
    return not seat.turn_ends_at, seat.turn_ends_at or seat.turn_since or seat.match.created_at
