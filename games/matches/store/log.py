"""Reading a match's log from its rows or its archive, and packing records for the archive."""

import bz2
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import cast

import msgspec

from games.engine import record
from games.engine.game import Actor, Result
from games.engine.record import Record
from games.matches.models import Archive, Match, Seat


class _Summary(msgspec.Struct):
    standings: Result | None = None


def read_log(match: Match, seats: list[Seat]) -> list[record.Entry]:
    # The rows are read first: if archiving has just deleted them, the archive exists.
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


def log_key(match: Match) -> tuple[str, int, datetime | None]:
    """A cache key for a log. Its length won't do, since after a restore other moves reach it."""
    last = match.entries.filter(number=match.log_length - 1).values_list("at", flat=True)
    return match.id, match.log_length, match.ended_at or last.first()


def pack(record: Record) -> bytes:
    return bz2.compress(msgspec.json.encode(record), 1)


def unpack(packed: bytes | memoryview) -> Record:
    return msgspec.json.decode(bz2.decompress(packed), type=Record)


def archived_record(match_id: str) -> Record | None:
    archive = Archive.objects.filter(match=match_id).first()
    return unpack(archive.record) if archive else None


def archived_standings(match_ids: Iterable[str]) -> dict[str, Result | None]:
    archives = Archive.objects.filter(match__in=match_ids).values_list("match", "record")
    return {
        match_id: msgspec.json.decode(bz2.decompress(packed), type=_Summary).standings
        for match_id, packed in archives
    }
