"""A match's log, wherever it is kept."""

from datetime import timedelta
from typing import cast

from games.engine import record
from games.engine.game import Actor
from games.matches.archive import archived_record
from games.matches.models import Match, Seat


def read_log(match: Match, seats: list[Seat]) -> list[record.Entry]:
    # The entries come first: if they are gone by then, the archive is there.
    rows = list(match.entries.order_by("number")[: match.log_length])
    if not rows and (archived := archived_record(match.id)):
        return archived.log
    by_stand_ins = {number for seat in seats for number in seat.stand_in_entries}
    forced = {number for seat in seats for number in seat.forced_entries}
    return [
        record.Entry(
            by=int(row.actor) if row.actor.isdigit() else cast(Actor, row.actor),
            move=row.move,
            stand_in=row.number in by_stand_ins,
            forced=row.number in forced,
            ms=(row.at - (match.started_at or row.at)) // timedelta(milliseconds=1),
        )
        for row in rows
    ]
