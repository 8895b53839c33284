"""Archiving ended matches, and deleting old closed tables and tutorials."""

import logging
from datetime import timedelta

from django.db import DatabaseError
from django.utils import timezone

from games.matches.models import Archive, Ending, Match
from games.matches.store.editing import archive_soon, edit_match
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.log import pack, unpack
from games.matches.store.records import fault_in, nameless_record

KEEP_CLOSED_TABLES = timedelta(days=7)
MOST_ARCHIVED_AT_ONCE = 200

logger = logging.getLogger(__name__)


def archive_match(match_id: str) -> None:
    """Replace the log's rows with one packed record, after checking that it replays."""
    seen = LoadedMatch.load(match_id)
    if not seen.match.awaits_archive:
        return
    # An ended match's log never changes, so the check needs no lock.
    packed, fault = _pack_and_check(seen)
    with edit_match(match_id) as loaded:
        match = loaded.match
        if not match.awaits_archive:
            return
        match.awaits_archive, match.archive_fault = False, fault
        if fault:
            logger.error("Match %s is kept unarchived. %s", match.id, fault)
            return
        Archive.objects.create(match=match, record=packed)
        match.entries.all().delete()
        match.snapshot, match.race = "", {}


def _pack_and_check(loaded: LoadedMatch) -> tuple[bytes, str]:
    try:
        packed = pack(nameless_record(loaded))
        return packed, fault_in(unpack(packed), loaded)
    except DatabaseError:
        raise
    except Exception as error:
        # Rules that fail would fail again, and hold up the backlog behind this match.
        return b"", f"The rules raised {error!r}."


def archive_backlog() -> None:
    waiting = Match.objects.filter(awaits_archive=True).order_by("ended_at")
    for match_id in waiting.values_list("pk", flat=True)[:MOST_ARCHIVED_AT_ONCE]:
        archive_soon(match_id)


def delete_closed_tables() -> None:
    """Closed tables and tutorials are kept for a week, so that their links still work."""
    long_ago = timezone.now() - KEEP_CLOSED_TABLES
    Match.objects.filter(ending=Ending.CLOSED, ended_at__lt=long_ago).delete()
    Match.objects.filter(is_tutorial=True, ended_at__lt=long_ago).delete()
