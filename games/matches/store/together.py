"""The quick way to change matches: work on the kept copies, and store them all with one commit.

Whatever can't be done so is done again by `edit_match`, with the match locked and read afresh.
"""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any, NamedTuple

from django.db import DEFAULT_DB_ALIAS, DataError, IntegrityError, connections, transaction

from games.matches.store.editing import edit_match, prepare_to_save
from games.matches.store.kept import kept_match
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.pushing import NeedsDatabase, forbid_query, render_first_ahead
from games.matches.store.saving import next_revision, save_if_current


class Edit(NamedTuple):
    """`change` may run twice, so it must have no effect but on the match and the database."""

    match_id: str
    change: Callable[[LoadedMatch], None]


class Ready(NamedTuple):
    loaded: LoadedMatch
    on_commit: list[Callable[[], object]]


def apply_edit(edit: Edit) -> LoadedMatch:
    (stored,) = store_together([edit])
    return finish_edit(edit, stored)


def store_together(edits: list[Edit]) -> list[Ready | None]:
    """Store the edits that need only their kept copies. Then pass each to `finish_edit`."""
    copies = {edit.match_id: kept_match(edit.match_id) for edit in edits}
    if any(copies.values()):
        with suppress(DataError, IntegrityError):
            return _store_copies(edits, copies)
    return [None] * len(edits)


def finish_edit(edit: Edit, stored: Ready | None) -> LoadedMatch:
    """Push an edit that is stored, or else make it under a lock, which may refuse it."""
    if stored:
        loaded = stored.loaded
        for callback in stored.on_commit:
            transaction.on_commit(callback, robust=True)
    else:
        with edit_match(edit.match_id) as loaded:
            edit.change(loaded)
    if loaded.penalty:
        raise loaded.penalty
    return loaded


def _store_copies(edits: list[Edit], copies: dict[str, LoadedMatch | None]) -> list[Ready | None]:
    connection = connections[DEFAULT_DB_ALIAS]
    commits_now = not connection.in_atomic_block
    with ExitStack() as block:
        # This makes `on_commit` wait. While no query is made, nothing is sent to PostgreSQL for it.
        block.enter_context(transaction.atomic())
        with connection.execute_wrapper(forbid_query):
            # A match's later edits build on its first, so they find no copy and wait their turn.
            tried = [_prepare(connection, e, copies.pop(e.match_id, None)) for e in edits]
        # A forbidden query may have marked the transaction as broken.
        transaction.set_rollback(False)
        if not (ready := [each.loaded for each in tried if each]):
            return tried
        shown = [loaded for loaded in ready if commits_now and not loaded.only_stores_a_claim]
        for loaded in ready:
            next_revision(loaded)
        if connection.vendor == "postgresql":
            # Outside a block the write commits itself, with no round trips for BEGIN and COMMIT.
            block.close()
            render_first_ahead(shown)
            written = iter(save_if_current(ready))
        else:
            written = iter(save_if_current(ready))
            render_first_ahead(shown)
    return [each if each and next(written) else None for each in tried]


def _prepare(connection: Any, edit: Edit, loaded: LoadedMatch | None) -> Ready | None:
    if loaded is None:
        return None
    members, seats, is_ready = loaded.member_ids, list(loaded.seats), False
    earlier = len(connection.run_on_commit)
    # A refusal or a fault may come from a copy that is out of date, so neither counts here.
    with suppress(Exception, NeedsDatabase):
        edit.change(loaded)
        is_ready = prepare_to_save(loaded) and (loaded.seats, loaded.member_ids) == (seats, members)
    # Django has no call that takes callbacks back. Its `captureOnCommitCallbacks` uses this list.
    callbacks = [entry[1] for entry in connection.run_on_commit[earlier:]]
    del connection.run_on_commit[earlier:]
    return Ready(loaded, callbacks) if is_ready else None
