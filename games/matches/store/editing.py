"""`edit_match`, the one way to change a match: it locks, saves, and pushes to every screen."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta

from celery import current_app
from django.db import DatabaseError, InterfaceError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.matches import hooks
from games.matches.bots.search import needs_search
from games.matches.clocks.plan_deadlines import set_deadlines
from games.matches.models import Match
from games.matches.play.lifecycle import advance
from games.matches.refusals import NotFound, Refused
from games.matches.render.audience import refresh_presence
from games.matches.store.finding import find_match
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.pushing import push_table
from games.matches.store.saving import save_locked

RETRY_AFTER_FAULT = timedelta(seconds=10)
# SQLite's writers don't queue. They retry within 25 ms, so a long job must leave them gaps.
BATCH_SECONDS, GAP_SECONDS = 0.04, 0.03
# A delayed task waits in a worker's memory, so later deadlines are left to the sweep.
NEAR = timedelta(seconds=10)

logger = logging.getLogger(__name__)


@contextmanager
def edit_match(match_id: str) -> Iterator[LoadedMatch]:
    """Lock a match for a short change. If the block raises, nothing is stored or pushed."""
    with transaction.atomic():
        loaded = find_match(match_id, lock=True)
        members = loaded.member_ids
        yield loaded
        if loaded.member_ids != members:
            refresh_presence(loaded)
        store(loaded)


def refresh(match_id: str) -> None:
    """Bring a match up to date after something outside it has changed."""
    with edit_match(match_id):
        pass


def edit_even_if_broken(match_id: str, change: Callable[[LoadedMatch], None]) -> None:
    """Make a change that must succeed even if the match's rules fail, such as a deletion.

    If the match's rules raise, the change is stored alone, and the sweep tries the rest later.
    So `change` must ask nothing of the rules. If it sets `due_at` itself, the sweep waits for that.
    """
    try:
        with edit_match(match_id) as loaded:
            change(loaded)
    except (DatabaseError, InterfaceError, Refused):
        raise
    except Exception:
        logger.exception("Match %s is changed without its rules, which fail.", match_id)
        with transaction.atomic():
            loaded = find_match(match_id, lock=True)
            change(loaded)
            due_at = loaded.match.due_at
            if "due_at" not in loaded.match.changed_fields():
                waits = loaded.match.held or loaded.match.is_over
                due_at = None if waits else loaded.now + RETRY_AFTER_FAULT
            loaded.set_deadlines(loaded.deadlines, due_at)
            save_locked(loaded)


def edit_one_by_one(matches: QuerySet[Match], change: Callable[[LoadedMatch], None]) -> None:
    """Change many matches. Call it outside a transaction, so that others can play meanwhile."""
    batch_began = time.monotonic()
    for match_id in list(matches.order_by("pk").values_list("pk", flat=True)):
        with suppress(NotFound):
            edit_even_if_broken(match_id, change)
        if time.monotonic() - batch_began > BATCH_SECONDS:
            time.sleep(GAP_SECONDS)
            batch_began = time.monotonic()


def store(loaded: LoadedMatch) -> None:
    if prepare_to_save(loaded):
        save_locked(loaded)


def prepare_to_save(loaded: LoadedMatch) -> bool:
    """Play what follows, plan the deadlines and the push, and return whether anything changed."""
    match, old_due_at, old_deadlines = loaded.match, loaded.match.due_at, loaded.deadlines
    advance(loaded)
    set_deadlines(loaded)
    for hook in hooks.deadlines_set:
        hook(loaded)
    if not loaded.is_changed:
        return False
    # If one of these fails, the sweep or `send_missed_tables` makes up for it.
    if not loaded.only_stores_a_claim:
        transaction.on_commit(lambda: push_table(loaded), robust=True)
    if any(needs_search(loaded, d) for d in loaded.deadlines if d not in old_deadlines):
        transaction.on_commit(lambda: search_soon(match.id), robust=True)
    if (due_at := match.due_at) and due_at != old_due_at:
        transaction.on_commit(lambda: wake_if_near(match.id, due_at), robust=True)
    if match.awaits_archive and "awaits_archive" in match.changed_fields():
        transaction.on_commit(lambda: archive_soon(match.id), robust=True)
    for hook in hooks.before_saving:
        hook(loaded)
    return True


def wake_if_near(match_id: str, due_at: datetime) -> None:
    if due_at - timezone.now() < NEAR:
        current_app.send_task("games.wake", [match_id], eta=due_at, ignore_result=True)


def search_soon(match_id: str) -> None:
    current_app.send_task("games.ponder", [match_id], ignore_result=True)


def archive_soon(match_id: str) -> None:
    current_app.send_task("games.archive", [match_id], ignore_result=True)
