"""The one thread on which a web process runs its sockets' database work."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar
from uuid import uuid4

from django.db import InterfaceError, OperationalError, connection
from django.utils import translation
from psycopg.errors import DeadlockDetected

from games.http.refusals import MAY_BE_DELETION, refusal_if_deleted
from games.matches.refusals import Unavailable

T = TypeVar("T")
# This many calls wait at the thread, so that it never idles while the event loop is busy.
MOST_CALLS_SUBMITTED = 8

logger = logging.getLogger(__name__)


class Process:
    """One thread keeps one connection, which the heartbeat tests every second.

    Once the database fails, the process is cut off: it refuses at once, instead of letting each
    caller wait for a timeout, until a heartbeat has given the lost time back.
    """

    def __init__(self) -> None:
        self.id = uuid4()
        self.is_cut_off = False
        self._thread = ThreadPoolExecutor(1, "tables")
        self._queue = asyncio.Semaphore(MOST_CALLS_SUBMITTED)

    async def call(self, function: Callable[..., T], *args: Any, **kwargs: Any) -> T:
        """Run a function on the thread, in the caller's language."""
        in_language = translation.override(translation.get_language())(function)
        async with self._queue:
            return await self.call_first(partial(in_language, *args, **kwargs))

    async def call_first(self, work: Callable[[], T]) -> T:
        """The heartbeat skips the queue, or a process with a backlog would be taken for dead."""
        return await self.call_even_if_cut_off(partial(self._unless_cut_off, work))

    async def call_even_if_cut_off(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._run, work)

    def run(self, work: Callable[[], T]) -> T:
        """For code on the thread: do one part of a call, which fails as a call of its own would."""
        return self._run(partial(self._unless_cut_off, work))

    def _unless_cut_off(self, work: Callable[[], T]) -> T:
        if self.is_cut_off:
            raise Unavailable
        return work()

    def _run(self, work: Callable[[], T]) -> T:
        try:
            return work()
        except (InterfaceError, OperationalError) as error:
            logger.error("The database failed: %s", error)
            if not isinstance(error.__cause__, DeadlockDetected):
                self.is_cut_off = True
                _forget_connections()
            raise Unavailable from error
        except MAY_BE_DELETION as error:
            if refusal := refusal_if_deleted(error):
                raise refusal from error
            raise


def _forget_connections() -> None:
    connection.close()
    # A pool would try its dead connections one by one, with longer and longer pauses.
    if getattr(connection, "pool", None):
        connection.close_pool()  # type: ignore[attr-defined]


process = Process()
