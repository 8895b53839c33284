"""A notice's words, in the active language and time zone. They are plain text, never markup."""

from collections.abc import Sequence

from django.utils import formats, timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec import Struct

from games.delivery.words import duration, names
from games.matches.models import Ending, Match, Seat, Speed, Status
from games.notifications.models import Kind
from games.rules import find_game


class Line(Struct, frozen=True):
    game: str
    company: str
    detail: str
    action: str
    path: str


def headline(kind: Kind, seats: Sequence[Seat]) -> str:
    count, match = len(seats), seats[0].match
    values = {"count": count, "game": _game(match), "host": _host(match)}
    if count > 1:
        return _headline_of_several(kind, count) % values
    return {
        Kind.TURN: _("Your turn in %(game)s"),
        Kind.TIME_LOW: _("Your time is running low in %(game)s"),
        Kind.INVITATION: _("%(host)s invites you to %(game)s"),
        Kind.RESULT: _("You won %(game)s") if seats[0].rank == 1 else _("%(game)s is over"),
    }[kind] % values


def line(kind: Kind, seat: Seat) -> Line:
    match = seat.match
    others = [other for other in match.seats.all() if other != seat]
    company = _("with %(names)s") % {"names": _names(others)} if others else ""
    if kind == Kind.INVITATION:
        company = _("from %(host)s") % {"host": _host(match)}
        detail, action = _speed(match), _("Answer")
    elif kind == Kind.RESULT:
        detail, action = _outcome(seat), _("See")
    else:
        detail, action = _clock(seat), _("Play")
    return Line(_game(match), company, detail, action, match.get_absolute_url())


def _headline_of_several(kind: Kind, count: int) -> str:
    return {
        Kind.TURN: ngettext(
            "Your turn in %(count)d match", "Your turn in %(count)d matches", count
        ),
        Kind.TIME_LOW: ngettext(
            "Your time is running low in %(count)d match",
            "Your time is running low in %(count)d matches",
            count,
        ),
        Kind.INVITATION: ngettext(
            "You have %(count)d invitation", "You have %(count)d invitations", count
        ),
        Kind.RESULT: ngettext("%(count)d match is over", "%(count)d matches are over", count),
    }[kind]


def _clock(seat: Seat) -> str:
    if seat.turn_ends_at is None:
        return _("No clock is running.")
    if seat.turn_ends_at <= timezone.now():
        return _("Your time is up, but you can still move.")
    end = timezone.localtime(seat.turn_ends_at)
    # Translators: a Django date format, as in "Tuesday 5 January, 18:30 CET".
    return _("Move by %(time)s.") % {"time": formats.date_format(end, _("l j F, H:i T"))}


def _speed(match: Match) -> str:
    if match.speed == Speed.LIVE:
        return _("A live match.")
    if match.turn_seconds is None:
        return _("Over days, with no clock.")
    return _("Over days, %(time)s a turn.") % {"time": duration(match.turn_seconds)}


def _outcome(seat: Seat) -> str:
    match = seat.match
    if match.status == Status.ABORTED:
        abandoned = match.ending == Ending.ABANDONED
        return _("The match was abandoned.") if abandoned else _("The match was aborted.")
    winners = [other for other in match.seats.all() if other.rank == 1]
    if seat in winners:
        return _("You won.") if len(winners) == 1 else _("You share the win.")
    return ngettext(
        "%(names)s won. Your place: %(rank)d of %(seats)d.",
        "%(names)s share the win. Your place: %(rank)d of %(seats)d.",
        len(winners),
    ) % {"names": _names(winners), "rank": seat.rank, "seats": match.seat_count}


def _game(match: Match) -> str:
    return find_game(match.game).name


def _host(match: Match) -> str:
    return match.host.name if match.host else _("Someone")


def _names(seats: Sequence[Seat]) -> str:
    return names(seat.shown_name for seat in sorted(seats, key=lambda seat: seat.position))
