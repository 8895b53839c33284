"""Whom a match over days is waiting for."""

from games.matches.deadline import Kind
from games.matches.models import Speed
from games.matches.table import Table

MOVED_FOR = {Kind.BOT, Kind.FORCED, Kind.CHORE}


def mark_turns(table: Table) -> None:
    if table.match.speed != Speed.ASYNC:
        return
    moved_for = {d.cause.seat for d in table.deadlines if d.cause.kind in MOVED_FOR}
    awaited = set() if table.match.paused else set(table.turn.seats) - moved_for
    for seat in table.seats:
        if seat.position in awaited:
            seat.turn_since = seat.turn_since or table.now
            clock = table.clock_of(seat)
            if table.is_overdue(seat):
                # A pause has cleared it, and without one this would be the least urgent match.
                seat.turn_ends_at = seat.turn_ends_at or table.now
            else:
                seat.turn_ends_at = clock.at if clock else None
        else:
            seat.end_turn()
