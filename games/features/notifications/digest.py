"""The content of one message. It is built without game state, so it can't leak a hidden card."""

from collections.abc import Callable, Collection, Sequence
from datetime import datetime

from msgspec import Struct

from accounts.models import User
from games.features.notifications import wording
from games.features.notifications.models import Kind, Notice, NoticeChoices
from games.features.notifications.wording import Line, Subject
from games.matches.models import Match, Status, seats_in_order

MOST_LINES_OF_A_KIND = 20

# These put the event with a key into words for a person, unless it has no news for them.
describe_event: list[Callable[[User, str], Line | None]] = []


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
    subjects = _subjects(user, {n.match_id for n in notices if n.match_id})
    return [
        n
        for n in notices
        if (n.match_id in subjects and _still_true(n, subjects[n.match_id]))
        or _event_lines(user, [n])
    ]


def digest_of(news: Sequence[Notice], choices: NoticeChoices) -> Digest:
    """Combine the news with every match that waits for this person, even if it was sent before."""
    user = choices.user
    waiting = set(user.seats.filter(turn_since__isnull=False).values_list("match", flat=True))
    subjects = _subjects(user, waiting | {n.match_id for n in news if n.match_id})
    match_ids = {kind: {n.match_id for n in news if n.match_id and n.kind == kind} for kind in Kind}
    lead = next(kind for kind in Kind if any(n.kind == kind for n in news))
    if choices.wants(Kind.TURN, news[0].channel):
        match_ids[Kind.TURN] = (match_ids[Kind.TURN] | waiting) - match_ids[Kind.TIME_LOW]
    told = {kind: [subjects[pk] for pk in ids] for kind, ids in match_ids.items() if ids}
    sections = [_section(kind, about) for kind, about in told.items()]
    if events := _event_lines(user, news):
        shown = events[:MOST_LINES_OF_A_KIND]
        sections.append(Section(Kind.EVENT, str(Kind.EVENT.label), shown, len(events) - len(shown)))
    return Digest(
        headline=f"{events[0].game}: {events[0].detail}"
        if lead == Kind.EVENT
        else wording.headline(lead, told[lead]),
        sections=sorted(sections, key=lambda section: section.kind != lead),
        waiting_count=len(waiting),
    )


def _event_lines(user: User, notices: Sequence[Notice]) -> list[Line]:
    keys = sorted({notice.event_key for notice in notices if notice.event_key})
    return [line for key in keys for describe in describe_event if (line := describe(user, key))]


def _subjects(user: User, match_ids: Collection[str]) -> dict[str, Subject]:
    found = Match.objects.filter(pk__in=match_ids).select_related("host")
    return {
        match.id: Subject(match, next((s for s in match.seats.all() if s.user_id == user.pk), None))
        for match in found.prefetch_related(seats_in_order())
    }


def _still_true(notice: Notice, subject: Subject) -> bool:
    match, seat = subject.match, subject.seat
    match notice.kind:
        case Kind.DECLINED:
            return match.status == Status.OPEN and bool(match.declined_user_ids)
        case Kind.REMOVED:
            return notice.user_id in match.removed_user_ids
        case Kind.CLOSED:
            return True
        case Kind.FRIEND:
            has_room = len(subject.others) < match.seat_count
            return match.status == Status.OPEN and match.listed and has_room and seat is None
        case _ if seat is None:
            return False
        case Kind.TURN:
            return seat.turn_since is not None
        case Kind.TIME_LOW:
            return seat.reminded
        case Kind.MISSED:
            return bool(seat.missed_turns or seat.away) and not match.is_over
        case Kind.OVERDUE:
            return bool(subject.late)
        case Kind.INVITATION:
            return seat.invited and match.status == Status.OPEN
        case _:
            return not (notice.shown_by_log and seat.seen_version == match.log_length)


def _section(kind: Kind, subjects: list[Subject]) -> Section:
    shown = sorted(subjects, key=_urgency)[:MOST_LINES_OF_A_KIND]
    lines = [wording.line(kind, subject) for subject in shown]
    return Section(kind, str(kind.label), lines, left_out=len(subjects) - len(shown))


def _urgency(subject: Subject) -> tuple[bool, datetime]:
    seat = subject.seat
    ends_at, since = (seat.turn_ends_at, seat.turn_since) if seat else (None, None)
    return not ends_at, ends_at or since or subject.match.created_at
