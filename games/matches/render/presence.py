"""Tracking open sockets. Each is a `Presence` row, so this works across processes and crashes."""

from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import get_language

from games.matches import hooks
from games.matches.clocks.uptime import Presence, WebProcess
from games.matches.models import MISSES_UNTIL_AWAY
from games.matches.render.audience import refresh_presence
from games.matches.setup.absence import lacks_sign_of_life, note_sign_of_life
from games.matches.setup.rated import only_watches
from games.matches.store.editing import edit_even_if_broken, edit_match
from games.matches.store.loaded_match import LoadedMatch

GIVEN_UP_AFTER = timedelta(seconds=10)
# A process may leave thousands of sockets, and the worker has deadlines to meet.
MOST_TABLES_A_SWEEP = 25


def connect(
    match_id: str, user_id: int | None, process_id: UUID, medium: str = "html"
) -> tuple[int, LoadedMatch]:
    """Note a new socket in the active language. Return the id for `disconnect`, and the match."""
    with edit_match(match_id) as loaded:
        hooks.require_may_see(loaded.match, user_id)
        presence = Presence.objects.create(
            match_id=match_id,
            user_id=user_id,
            process_id=process_id,
            medium=medium,
            language=get_language(),
        )
        for seat in () if only_watches(loaded, medium) else loaded.seats_of(user_id):
            if seat.away and not loaded.match.is_over:
                # This may be a forgotten tab, so one more miss gives the seat back to the stand-in.
                seat.misses_in_a_row = MISSES_UNTIL_AWAY - 1
        refresh_presence(loaded)
    return presence.pk, loaded


def disconnect(match_id: str, presence_id: int) -> None:
    _forget(match_id, Presence.objects.filter(pk=presence_id))


def note_visit(loaded: LoadedMatch, user_id: int | None, medium: str = "html") -> LoadedMatch:
    """Count a request as a sign of life, since the page may have no socket."""
    if user_id is None or only_watches(loaded, medium) or not lacks_sign_of_life(loaded, user_id):
        return loaded
    with edit_match(loaded.match.id) as loaded:
        note_sign_of_life(loaded, user_id)
    return loaded


def note_round_trip(match_id: str, presence_id: int, milliseconds: int) -> None:
    with edit_match(match_id) as loaded:
        Presence.objects.filter(pk=presence_id).update(round_trip_ms=milliseconds)
        refresh_presence(loaded)


def forget_dead_processes() -> None:
    WebProcess.objects.filter(seen_at__lt=timezone.now() - GIVEN_UP_AFTER).delete()
    stale = Presence.objects.exclude(process__in=WebProcess.objects.all())
    for match_id in stale.values_list("match", flat=True).distinct()[:MOST_TABLES_A_SWEEP]:
        _forget(match_id, stale.filter(match=match_id))


def _forget(match_id: str, sockets: QuerySet[Presence]) -> None:
    def forget(loaded: LoadedMatch) -> None:
        sockets.delete()
        refresh_presence(loaded)

    edit_even_if_broken(match_id, forget)
