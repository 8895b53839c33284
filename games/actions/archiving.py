"""Putting ended matches away."""

import logging
import zlib
from datetime import timedelta

from django.utils import timezone

from games.actions.change import archive_soon, changing
from games.engine.reader import read_record
from games.engine.record import write_record
from games.matches.models import Archive, Ending, Match
from games.matches.records import fault_in, record_of

KEEP_CLOSED_TABLES = timedelta(days=7)
MOST_ARCHIVED_AT_ONCE = 200

logger = logging.getLogger(__name__)


def archive_match(match_id: str) -> None:
    """Replace the log's rows with one record, once the very bytes to be kept have replayed."""
    with changing(match_id) as table:
        match = table.match
        if not match.awaits_archive:
            return
        written = write_record(record_of(table, with_names=False))
        match.awaits_archive, match.archive_fault = False, fault_in(read_record(written), table)
        if match.archive_fault:
            logger.error("Match %s is kept unarchived. %s", match.id, match.archive_fault)
            return
        Archive.objects.create(match=match, record=zlib.compress(written, 9))
        match.entries.all().delete()


def archive_backlog() -> None:
    waiting = Match.objects.filter(awaits_archive=True).order_by("ended_at")
    for match_id in waiting.values_list("pk", flat=True)[:MOST_ARCHIVED_AT_ONCE]:
        archive_soon(match_id)


def delete_closed_tables() -> None:
    """Nothing was played at these. They stay a while, so that their links can say so."""
    long_ago = timezone.now() - KEEP_CLOSED_TABLES
    Match.objects.filter(ending=Ending.CLOSED, ended_at__lt=long_ago).delete()
