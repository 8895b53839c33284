"""Moves that wait for the database thread together are stored together, with one commit."""

import asyncio
from collections.abc import Callable
from functools import partial
from threading import Lock
from typing import TypeVar

from django.utils import translation

from games.http.process import process
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.together import Edit, finish_edit, store_together

T = TypeVar("T")
# The heartbeat may have to wait for several full batches.
LARGEST_BATCH = 16


class Batch:
    """It takes moves until the thread gets to it, so a move on a quiet site waits for nothing."""

    def __init__(self) -> None:
        self._moves: list[tuple[Callable[[], Edit], str]] = []
        self._has_begun, self._lock = False, Lock()
        self.outcomes = asyncio.create_task(process.call(self._store))

    def add(self, move: Callable[[], Edit]) -> int | None:
        """Return the move's place, or None if it has to go in another batch."""
        with self._lock:
            if self._has_begun or self.outcomes.done() or len(self._moves) == LARGEST_BATCH:
                return None
            self._moves.append((move, translation.get_language()))
            return len(self._moves) - 1

    def _store(self) -> list[LoadedMatch | Exception]:
        with self._lock:
            self._has_begun = True
        edits = [_outcome(partial(_edit_in, language, move)) for move, language in self._moves]
        stored = iter(store_together([edit for edit in edits if isinstance(edit, Edit)]))
        return [
            _outcome(partial(finish_edit, edit, next(stored))) if isinstance(edit, Edit) else edit
            for edit in edits
        ]


_latest: Batch | None = None


async def store_move(move: Callable[[], Edit]) -> LoadedMatch:
    """Call `move` on the database thread, and return once the edit that it gives is committed."""
    global _latest
    while _latest is None or (place := _latest.add(move)) is None:
        _latest = Batch()
    # If this socket goes away, the others still wait for the batch.
    outcome = (await asyncio.shield(_latest.outcomes))[place]
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def _edit_in(language: str, move: Callable[[], Edit]) -> Edit:
    """A refusal must be in the language of whoever made the move."""
    translation.activate(language)
    edit = move()

    def change(loaded: LoadedMatch) -> None:
        translation.activate(language)
        edit.change(loaded)

    return Edit(edit.match_id, change)


def _outcome(work: Callable[[], T]) -> T | Exception:
    try:
        return process.run(work)
    except Exception as error:
        return error
