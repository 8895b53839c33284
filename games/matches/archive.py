"""The bytes of an archived match: its record as compact JSON, under bzip2."""

import bz2
from collections.abc import Iterable

import msgspec

from games.engine.record import Record
from games.engine.result import Result
from games.matches.models import Archive


class _Summary(msgspec.Struct):
    standings: Result | None = None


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
