"""A notice's words, in the active language and time zone. They are plain text, never markup."""

from collections.abc import Sequence

from django.utils import formats, timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec import Struct

from accounts.models import User
from games.catalog import find_game
from games.features.notifications.models import Kind
from games.matches.clocks.deadline import MOST_MISSED_TURNS
from games.matches.models import Ending, Match, Seat, Speed, Status
from games.matches.render.words import duration, missed_turns, names, why_aborted, why_closed


class Line(Struct, frozen=True):
    game: str
    company: str
    detail: str
    action: str
    path: str


class Subject(Struct, frozen=True):
    """A match, and the reader's seat at it. A host need not have one."""

    match: Match
    seat: Seat | None

    @property
    def others(self) -> list[Seat]:
        return [other for other in self.match.seats.all() if other != self.seat]

    @property
    def late(self) -> list[Seat]:
        return [other for other in self.others if other.is_late]


def headline(kind: Kind, subjects: Sequence[Subject]) -> str:
    count, match, seat = len(subjects), subjects[0].match, subjects[0].seat
    values = {"count": count, "game": _game(match), "host": _host(match)}
    if count > 1:
        return _headline_of_several(kind, count) % values
    if kind == Kind.RESULT and seat and seat.rank == 1:
        return _("You won %(game)s") % values
    if kind == Kind.MISSED and seat and seat.resigned:
        return _("You are out of %(game)s") % values
    return {
        Kind.TURN: _("Your turn in %(game)s"),
        Kind.TIME_LOW: _("Your time is running low in %(game)s"),
        Kind.MISSED: _("You missed a turn in %(game)s"),
        Kind.OVERDUE: _("A player is late in %(game)s"),
        Kind.INVITATION: _("%(host)s invites you to %(game)s"),
        Kind.RESULT: _("%(game)s is over"),
        Kind.DECLINED: _("Your invitation to %(game)s was declined"),
        Kind.REMOVED: _("You no longer have a seat at %(game)s"),
        Kind.CLOSED: _("A table of %(game)s has closed"),
        Kind.FRIEND: _("%(host)s has opened a table of %(game)s"),
    }[kind] % values


def line(kind: Kind, subject: Subject) -> Line:
    match, others = subject.match, subject.others
    company = _("with %(names)s") % {"names": _names(others)} if others else ""
    if kind == Kind.INVITATION:
        company, action = _("from %(host)s") % {"host": _host(match)}, _("Answer")
    else:
        action = _("Play") if kind in {Kind.TURN, Kind.TIME_LOW} else _("See")
    return Line(_game(match), company, _detail(kind, subject), action, match.get_absolute_url())


def _detail(kind: Kind, subject: Subject) -> str:
    match, seat = subject.match, subject.seat
    if kind == Kind.DECLINED:
        declined = User.objects.filter(pk__in=match.declined_user_ids)
        return _("Declined: %(names)s") % {"names": names(user.name for user in declined)}
    if kind == Kind.REMOVED:
        return _("The host has removed you from this table.")
    if kind == Kind.CLOSED:
        return why_closed(match.ended_by)
    if kind in {Kind.INVITATION, Kind.FRIEND}:
        return _speed(match)
    if kind == Kind.OVERDUE:
        text = _("%(names)s has not moved in time. You can wait, or let the stand-in move.")
        return text % {"names": _names(subject.late)}
    assert seat is not None
    if kind == Kind.RESULT:
        return f"{_missed(seat)} {_outcome(seat)}" if seat.resigned_by_missing else _outcome(seat)
    if kind == Kind.MISSED:
        return _missed(seat)
    is_last_chance = seat.missed_turns == MOST_MISSED_TURNS - 1
    return f"{_clock(seat)} {_missed(seat)}" if is_last_chance else _clock(seat)


def _missed(seat: Seat) -> str:
    if seat.away:
        return _("A stand-in is playing for you.")
    return missed_turns(seat.missed_turns)


def _headline_of_several(kind: Kind, count: int) -> str:
    other_news = ngettext("News from %(count)d table", "News from %(count)d tables", count)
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
    }.get(kind, other_news)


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
        if match.ending == Ending.ABANDONED:
            return _("The match was abandoned.")
        return why_aborted(match.ended_by, _names([s for s in match.seats.all() if s.aborted]))
    winners = [other for other in match.seats.all() if other.rank == 1]
    if seat in winners:
        return _("You won.") if len(winners) == 1 else _("You share the win.")
    marked = [
        _("%(name)s (with a stand-in)") % {"name": w.shown_name}
        if w.stand_in_entries
        else w.shown_name
        for w in winners
    ]
    return ngettext(
        "%(names)s won. Your place: %(rank)d of %(seats)d.",
        "%(names)s share the win. Your place: %(rank)d of %(seats)d.",
        len(winners),
    ) % {"names": names(marked), "rank": seat.rank, "seats": match.seat_count}


def _game(match: Match) -> str:
    return find_game(match.game).name


def _host(match: Match) -> str:
    return match.host.name if match.host else _("Someone")


def _names(seats: Sequence[Seat]) -> str:
    return names(seat.shown_name for seat in sorted(seats, key=lambda seat: seat.position))
