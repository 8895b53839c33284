"""Writing notices to the outbox, in the same transaction as the change that causes them."""

from collections.abc import Collection, Iterator
from datetime import timedelta

from django.utils import timezone

from games.features.notifications.models import Channel, Kind, Notice
from games.matches.models import EndedBy, Match, Seat, Speed
from games.matches.render.audience import connected_ids
from games.matches.store.loaded_match import LoadedMatch

# The delay lets someone who is at the table move, or see the end, without getting a notice.
DELAY = {Channel.PUSH: timedelta(minutes=1), Channel.MAIL: timedelta(minutes=10)}
DELAYED = {Kind.TURN, Kind.OVERDUE, Kind.RESULT}


def write_notices(loaded: LoadedMatch) -> None:
    """This must run before the match is saved, while its rows still know what has changed."""
    for seat in loaded.seats:
        for kind in _news_for(seat, loaded.match):
            shown_by_log = kind == Kind.RESULT and _log_shows_end(seat, loaded.match)
            write_notice(loaded, seat.user_id, kind, shown_by_log=shown_by_log)
    for user_id, kind in _news_of_the_table(loaded):
        write_notice(loaded, user_id, kind)


def write_event_notices(user_ids: Collection[int], event_key: str) -> None:
    """The delay lets the end of one round and the start of the next share a message."""
    now, about = timezone.now(), {"event_key": event_key, "kind": Kind.EVENT}
    Notice.objects.filter(user__in=user_ids, **about).delete()
    Notice.objects.bulk_create(
        Notice(
            user_id=user_id,
            **about,
            channel=channel,
            created_at=now,
            due_at=now + DELAY[Channel.PUSH],
        )
        for user_id in user_ids
        for channel in Channel.values
    )


def _news_for(seat: Seat, match: Match) -> Iterator[Kind]:
    if seat.invited and _is_new(seat, "invited"):
        yield Kind.INVITATION
    if match.speed != Speed.ASYNC:
        return
    if seat.turn_since and _is_new(seat, "turn_since"):
        yield Kind.TURN
    if seat.reminded and _is_new(seat, "reminded"):
        yield Kind.TIME_LOW
    missed = seat.missed_turns and _is_new(seat, "missed_turns")
    if missed or (seat.away and _is_new(seat, "misses_in_a_row")):
        yield Kind.MISSED
    if match.is_over and match.started_at and _is_new(match, "status"):
        yield Kind.RESULT


def _news_of_the_table(loaded: LoadedMatch) -> Iterator[tuple[int | None, Kind]]:
    """Before a match begins, people who have the table open get no notices about it."""
    match = loaded.match
    if match.started_at is None:
        looking = connected_ids(loaded)
        yield from (news for news in _news_before_the_start(loaded) if news[0] not in looking)
    elif match.speed == Speed.ASYNC and not match.is_over:
        for late in filter(_has_just_become_late, loaded.seats):
            others = (seat for seat in loaded.seats if seat is not late and seat.played_by_person)
            yield from ((seat.user_id, Kind.OVERDUE) for seat in others if not loaded.is_out(seat))


def _news_before_the_start(loaded: LoadedMatch) -> Iterator[tuple[int | None, Kind]]:
    match = loaded.match
    if any(seat.user_id in match.declined_user_ids for seat in loaded.removed_seats):
        yield match.host_id, Kind.DECLINED
    if match.speed != Speed.ASYNC:
        return
    for seat in loaded.removed_seats:
        if seat.user_id in match.removed_user_ids and not seat.connected:
            yield seat.user_id, Kind.REMOVED
    if match.is_over and _is_new(match, "status"):
        told = {seat.user_id for seat in loaded.seats if not seat.invited} - {match.host_id}
        if match.ended_by in {EndedBy.STAFF, EndedBy.EXPIRY}:
            told.add(match.host_id)
        yield from ((user_id, Kind.CLOSED) for user_id in told)


def _has_just_become_late(seat: Seat) -> bool:
    return seat.is_late and (_is_new(seat, "overdue_on") or _is_new(seat, "absence"))


def write_notice(
    loaded: LoadedMatch, user_id: int | None, kind: Kind, *, shown_by_log: bool = False
) -> None:
    if user_id is None:
        return
    subject = {"user_id": user_id, "match_id": loaded.match.id, "kind": kind}
    # A notice left over from an earlier turn would cut this turn's delay short.
    Notice.objects.filter(**subject).delete()
    Notice.objects.bulk_create(
        Notice(
            **subject,
            channel=channel,
            shown_by_log=shown_by_log,
            created_at=loaded.now,
            due_at=loaded.now + delay if kind in DELAYED else loaded.now,
        )
        for channel, delay in DELAY.items()
    )


def _log_shows_end(seat: Seat, match: Match) -> bool:
    """An ending that adds no log entry is news even to someone who has seen every entry."""
    chose_to_resign = seat.resigned and _is_new(seat, "resigned") and not seat.missed_turns
    return _is_new(match, "log_length") or chose_to_resign


def _is_new(row: Match | Seat, field: str) -> bool:
    return row._state.adding or field in row.changed_fields()
