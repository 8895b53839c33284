"""Writing notices, in the transaction of the change that gives rise to them."""

from collections.abc import Iterator
from datetime import timedelta

from games.matches.models import Match, Seat, Speed
from games.matches.table import Table
from games.notifications.models import Channel, Kind, Notice

# Someone who is at the table plays, or sees the end, before these have passed.
DELAY = {Channel.PUSH: timedelta(minutes=1), Channel.MAIL: timedelta(minutes=10)}
DELAYED = {Kind.TURN, Kind.RESULT}


def write_notices(table: Table) -> None:
    """Call this before the table is saved, while its rows still know what has changed."""
    for seat in table.seats:
        if seat.user_id is not None:
            for kind in _news_for(seat, table.match):
                _write(table, seat, seat.user_id, kind)


def _news_for(seat: Seat, match: Match) -> Iterator[Kind]:
    if seat.invited and _is_new(seat, "invited"):
        yield Kind.INVITATION
    if match.speed != Speed.ASYNC:
        return
    if seat.turn_since and _is_new(seat, "turn_since"):
        yield Kind.TURN
    if seat.reminded and _is_new(seat, "reminded"):
        yield Kind.TIME_LOW
    if match.is_over and match.started_at and _is_new(match, "status"):
        yield Kind.RESULT


def _write(table: Table, seat: Seat, user_id: int, kind: Kind) -> None:
    subject = {"user_id": user_id, "match_id": table.match.id, "kind": kind}
    # One that is left from an earlier turn would cut this turn's delay short.
    Notice.objects.filter(**subject).delete()
    Notice.objects.bulk_create(
        Notice(
            **subject,
            channel=channel,
            shown_by_log=kind == Kind.RESULT and _log_shows_end(seat, table.match),
            created_at=table.now,
            due_at=table.now + delay if kind in DELAYED else table.now,
        )
        for channel, delay in DELAY.items()
    )


def _log_shows_end(seat: Seat, match: Match) -> bool:
    """An end that adds no entry is news even to those who have seen every entry."""
    chose_to_resign = seat.resigned and _is_new(seat, "resigned") and not seat.missed_turns
    return _is_new(match, "log_length") or chose_to_resign


def _is_new(row: Match | Seat, field: str) -> bool:
    return row._state.adding or field in row.changed_fields()
