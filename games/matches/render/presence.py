"""Who is connected. Each socket is a row, so this holds across processes and their crashes."""

from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import get_language

from games.matches.clocks.uptime import Presence, WebProcess
from games.matches.models import MISSES_UNTIL_AWAY
from games.matches.render.audience import count_heads
from games.matches.setup.absence import lacks_sign_of_life, note_sign_of_life
from games.matches.setup.rated import only_watches
from games.matches.store.editing import change_even_if_broken, changing
from games.matches.store.loaded_match import Table

GIVEN_UP_AFTER = timedelta(seconds=10)
# A process may leave thousands of sockets, and the worker has deadlines to meet.
MOST_TABLES_A_SWEEP = 25


def connect(
    match_id: str, user_id: int | None, process_id: UUID, medium: str = "html"
) -> tuple[int, Table]:
    """The id to disconnect with, and the table with this user at it in the active language."""
    with changing(match_id) as table:
        presence = Presence.objects.create(
            match_id=match_id,
            user_id=user_id,
            process_id=process_id,
            medium=medium,
            language=get_language(),
        )
        seat = None if only_watches(table, medium) else table.seat_of(user_id)
        if seat and seat.away and not table.match.is_over:
            # This may be a forgotten tab, so one more miss gives the seat back to the stand-in.
            seat.misses_in_a_row = MISSES_UNTIL_AWAY - 1
        count_heads(table)
    return presence.pk, table


def disconnect(match_id: str, presence_id: int) -> None:
    _forget(match_id, Presence.objects.filter(pk=presence_id))


def note_visit(table: Table, user_id: int | None, medium: str = "html") -> Table:
    """Someone has fetched the table, and may have no socket. The result is the table after that."""
    if user_id is None or only_watches(table, medium) or not lacks_sign_of_life(table, user_id):
        return table
    with changing(table.match.id) as table:
        note_sign_of_life(table, user_id)
    return table


def note_round_trip(match_id: str, presence_id: int, milliseconds: int) -> None:
    with changing(match_id) as table:
        Presence.objects.filter(pk=presence_id).update(round_trip_ms=milliseconds)
        count_heads(table)


def forget_dead_processes() -> None:
    WebProcess.objects.filter(seen_at__lt=timezone.now() - GIVEN_UP_AFTER).delete()
    stale = Presence.objects.exclude(process__in=WebProcess.objects.all())
    for match_id in stale.values_list("match", flat=True).distinct()[:MOST_TABLES_A_SWEEP]:
        _forget(match_id, stale.filter(match=match_id))


def _forget(match_id: str, sockets: QuerySet[Presence]) -> None:
    def forget(table: Table) -> None:
        sockets.delete()
        count_heads(table)

    change_even_if_broken(match_id, forget)
