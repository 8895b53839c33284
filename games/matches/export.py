"""Everything that the site keeps about one person, as a ZIP file."""

import csv
import io
import json
from collections.abc import Iterator
from zipfile import ZIP_DEFLATED, ZipFile

from accounts.export import portrait_of
from accounts.models import User
from games.engine.record import write_record
from games.matches.archive import unpack
from games.matches.models import Archive, Match, Seat, seats_in_order
from games.matches.placing import Placing
from games.matches.records import nameless_record, with_names
from games.matches.table import Table

COLUMNS = (
    *("match", "game", "speed", "started", "ended", "ending", "name", "seats", "rank", "score"),
    *("rating", "rating_change", "opponents", "note"),
)
# A spreadsheet takes a cell that begins with one of these for a formula.
FORMULA_SIGNS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def export_of(user: User) -> bytes:
    packed, sheet = io.BytesIO(), io.StringIO()
    # Quoted, a name stays in one cell even where the separator is taken to be a semicolon.
    rows = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    rows.writerow(COLUMNS)
    placings = {placing.match_id: placing for placing in user.placings.all()}
    with ZipFile(packed, "w", ZIP_DEFLATED) as files:
        files.writestr("profile.json", json.dumps(_profile(user), indent=2, ensure_ascii=False))
        for match in _matches(user):
            seats = list(match.seats.all())
            rows.writerow(map(_cell, _row(match, seats, user, placings.get(match.id))))
            if match.is_over:
                files.writestr(f"records/{match.game}-{match.id}.json", _record(match, seats))
        # Without the byte-order mark, Excel would not read it as UTF-8.
        files.writestr("matches.csv", sheet.getvalue().encode("utf-8-sig"))
    return packed.getvalue()


def _profile(user: User) -> dict[str, object]:
    ratings = [
        {"game": r.game, "speed": r.speed, "points": r.points, "matches": r.matches}
        for r in user.ratings.filter(matches__gt=0)
    ]
    holidays = [[h.starts_at.isoformat(), h.ends_at.isoformat()] for h in user.holidays.all()]
    said = user.messages.order_by("pk")
    messages = [{"match": m.match_id, "at": m.at.isoformat(), "text": str(m)} for m in said]
    return {**portrait_of(user), "ratings": ratings, "holidays": holidays, "messages": messages}


def _matches(user: User) -> Iterator[Match]:
    begun = Match.objects.filter(seats__user=user, started_at__isnull=False).order_by("started_at")
    return begun.select_related("archive").prefetch_related(seats_in_order()).iterator(200)


def _record(match: Match, seats: list[Seat]) -> bytes:
    try:
        record = unpack(match.archive.record)
    except Archive.DoesNotExist:
        record = nameless_record(Table(match, seats))
    return write_record(with_names(record, seats))


def _row(match: Match, seats: list[Seat], user: User, placing: Placing | None) -> list[object]:
    own = next(seat for seat in seats if seat.user_id == user.pk)
    times = [at and at.isoformat(timespec="seconds") for at in (match.started_at, match.ended_at)]
    ending = "guided" if match.guided else "annulled" if match.annulled else match.ending
    return [
        *(match.id, match.game, match.speed, *times, ending),
        *(own.name, len(seats), own.rank, own.score),
        *(placing and placing.points, placing and placing.change),
        ", ".join(seat.shown_name for seat in seats if seat is not own),
        own.note,
    ]


def _cell(value: object) -> object:
    return (
        f"'{value}"
        if isinstance(value, str) and value.lstrip().startswith(FORMULA_SIGNS)
        else value
    )
