"""The quick way to change matches: work on the kept copies, and store them all with one commit.

Whatever can't be done so is done again by `edit_match`, with the match locked and read afresh.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, NoReturn

from django.db import DEFAULT_DB_ALIAS, DataError, IntegrityError, connections, transaction

from games.matches.store.editing import edit_match, prepare_to_save
from games.matches.store.kept import kept_match
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.saving import save_if_current


class Edit(NamedTuple):
    """`change` may run twice, so it must have no effect but on the match and the database."""

    match_id: str
    change: Callable[[LoadedMatch], None]


class Ready(NamedTuple):
    loaded: LoadedMatch
    on_commit: list[Callable[[], object]]


class NeedsDatabase(BaseException):
    """Not an `Exception`, so that no hook can catch it and go on without its query."""


def apply_edit(edit: Edit) -> LoadedMatch:
    (stored,) = store_together([edit])
    return finish_edit(edit, stored)


def store_together(edits: list[Edit]) -> list[Ready | None]:
    """Store the edits that need only their kept copies. Then pass each to `finish_edit`."""
    prepared = _prepare_all(edits)
    if ready := [each.loaded for each in prepared if each]:
        with suppress(DataError, IntegrityError):
            written = iter(save_if_current(ready))
            return [each if each and next(written) else None for each in prepared]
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


def _prepare_all(edits: list[Edit]) -> list[Ready | None]:
    # A match's later edits build on its first, so they wait until that is stored.
    copies = {edit.match_id: kept_match(edit.match_id) for edit in edits}
    if not any(copies.values()):
        return [None] * len(edits)
    connection = connections[DEFAULT_DB_ALIAS]
    # The block only makes `on_commit` wait. Nothing is sent to PostgreSQL for it.
    with transaction.atomic(), connection.execute_wrapper(_forbid_query):
        prepared = [_prepare(connection, edit, copies.pop(edit.match_id, None)) for edit in edits]
        transaction.set_rollback(True)
    return prepared


def _prepare(connection: Any, edit: Edit, loaded: LoadedMatch | None) -> Ready | None:
    if loaded is None:
        return None
    members, earlier = loaded.member_ids, len(connection.run_on_commit)
    # A refusal or a fault may come from a copy that is out of date, so neither counts here.
    with suppress(Exception, NeedsDatabase):
        seats = list(loaded.seats)
        edit.change(loaded)
        if prepare_to_save(loaded) and (loaded.seats, loaded.member_ids) == (seats, members):
            # Django's own `captureOnCommitCallbacks` reads this list in the same way.
            return Ready(loaded, [entry[1] for entry in connection.run_on_commit[earlier:]])
    return None


def _forbid_query(*arguments: object) -> NoReturn:
    raise NeedsDatabase
