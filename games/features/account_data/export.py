"""Everything that the site keeps about one person, as a ZIP file."""

import csv
import io
import json
import logging
from collections.abc import Iterator
from zipfile import ZIP_DEFLATED, ZipFile

from django.db import DatabaseError

from accounts import hooks
from accounts.export import profile_of
from accounts.models import User
from games.engine.record import write_record
from games.matches.models import Archive, Match, Placing, Seat, seats_in_order
from games.matches.store.finding import matches_of
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.log import unpack
from games.matches.store.records import nameless_record, with_names

COLUMNS = (
    *("match", "game", "speed", "started", "ended", "ending", "name", "seats", "rank", "score"),
    *("rating", "rating_change", "opponents", "note", "hints", "reactions_ms"),
)
# A spreadsheet takes a cell that begins with one of these for a formula.
FORMULA_SIGNS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")

logger = logging.getLogger(__name__)


def export_of(user: User) -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as files:
        files.writestr("profile.json", json.dumps(_profile(user), indent=2, ensure_ascii=False))
        for hook in hooks.export_files:
            for name, content in hook(user):
                files.writestr(name, content)
    return packed.getvalue()


def _profile(user: User) -> dict[str, object]:
    unbegun = matches_of(user).filter(started_at=None).order_by("created_at")
    tables = [{"match": m.id, "game": m.game, "status": m.status} for m in unbegun]
    profile = {**profile_of(user), "tables": tables}
    for hook in hooks.export_profile:
        profile |= hook(user)
    return profile


def match_files(user: User) -> Iterator[tuple[str, bytes]]:
    """Yield the name and content of each file."""
    sheet = io.StringIO()
    # Quoting keeps a name in one cell even in a spreadsheet that splits at semicolons.
    rows = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    rows.writerow(COLUMNS)
    placings = {placing.match_id: placing for placing in user.placings.all()}
    for match in _matches(user):
        seats = list(match.seats.all())
        rows.writerow(map(_cell, _row(match, seats, user, placings.get(match.id))))
        if match.is_over and (record := _record(match, seats)):
            yield f"records/{match.game}-{match.id}.json", record
    # Without the byte-order mark, Excel would not read it as UTF-8.
    yield "matches.csv", sheet.getvalue().encode("utf-8-sig")


def _matches(user: User) -> Iterator[Match]:
    begun = Match.objects.filter(seats__user=user, started_at__isnull=False).order_by("started_at")
    return begun.select_related("archive").prefetch_related(seats_in_order()).iterator(200)


def _record(match: Match, seats: list[Seat]) -> bytes | None:
    try:
        record = unpack(match.archive.record)
    except Archive.DoesNotExist:
        try:
            record = nameless_record(LoadedMatch(match, seats))
        except DatabaseError:
            raise
        except Exception:
            # One match whose rules fail must not keep anyone from the rest of their data.
            logger.exception("Match %s has no record in an export.", match.id)
            return None
    return write_record(with_names(record, seats))


def _row(match: Match, seats: list[Seat], user: User, placing: Placing | None) -> list[object]:
    own = next(seat for seat in seats if seat.user_id == user.pk)
    times = [at and at.isoformat(timespec="seconds") for at in (match.started_at, match.ended_at)]
    ending = "guided" if match.is_tutorial else "annulled" if match.annulled else match.ending
    return [
        *(match.id, match.game, match.speed, *times, ending),
        *(own.name, len(seats), own.rank, own.score),
        *(placing and placing.points, placing and placing.change),
        ", ".join(seat.shown_name for seat in seats if seat is not own),
        *(own.note, own.hints_used, " ".join(map(str, own.reactions_ms))),
    ]


def _cell(value: object) -> object:
    return (
        f"'{value}"
        if isinstance(value, str) and value.lstrip().startswith(FORMULA_SIGNS)
        else value
    )
