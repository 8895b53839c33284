"""The queues that hand jobs to search processes. Submitting a job never blocks."""

import logging
import os
import time
from collections.abc import Callable
from functools import cache
from math import inf
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any

from msgspec import Struct

from games.matches.bots.jobs import Job
from games.matches.bots.search_process import SearchProcess

MOST_SEARCHES_AT_ONCE = 4

logger = logging.getLogger(__name__)
_creation_lock = Lock()


class QueuedJob(Struct, frozen=True):
    job: Job
    deliver: Callable[[Any], object]
    seconds: float
    expires: float


class JobQueue:
    """A pool of search processes. Each starts only when a job finds all the others busy."""

    def __init__(self, width: int, niceness: int, hung_after_seconds: float) -> None:
        self.width = width
        self.search_processes = [SearchProcess(niceness, hung_after_seconds) for _ in range(width)]
        self._idle = list(self.search_processes)
        self._queue: SimpleQueue[QueuedJob] = SimpleQueue()
        for _ in range(width):
            Thread(target=self._serve, name="search", daemon=True).start()

    def submit(
        self, job: Job, deliver: Callable[[Any], object], seconds: float = inf, within: float = inf
    ) -> None:
        """`deliver` is called with the answer on the queue's thread, or never if the job fails."""
        self._queue.put(QueuedJob(job, deliver, seconds, time.monotonic() + within))

    def _serve(self) -> None:
        while True:
            queued = self._queue.get()
            search_process = self._idle.pop()
            try:
                self._run(queued, search_process)
            except Exception:
                logger.exception("A search process’s answer was lost.")
            finally:
                self._idle.append(search_process)

    def _run(self, queued: QueuedJob, search_process: SearchProcess) -> None:
        left, waiting = queued.expires - time.monotonic(), self._queue.qsize()
        seconds = fair_share(queued.seconds, left, waiting / self.width)
        if seconds <= 0:
            return
        ends = time.monotonic() + seconds
        answer = search_process.answer(queued.job, seconds)
        if answer is None and time.monotonic() < ends < inf:
            # The process died, and a table is waiting. A new one has the time that is left.
            answer = search_process.answer(queued.job, ends - time.monotonic())
        if queued.seconds == inf and time.monotonic() >= ends:
            logger.warning("The site is too busy for its strong bots: a search was cut short.")
        if answer is not None:
            queued.deliver(answer)


def fair_share(wanted: float, left: float, waiting: float) -> float:
    """Under load a job gets less time, so that the jobs behind it still finish in time."""
    return min(wanted, left) / (1 + waiting)


def searches() -> JobQueue:
    with _creation_lock:
        return _searches(os.getpid())


def reviews() -> JobQueue:
    with _creation_lock:
        return _reviews(os.getpid())


def trials() -> JobQueue:
    with _creation_lock:
        return _trials(os.getpid())


@cache
def _searches(process_id: int) -> JobQueue:
    """Each process needs its own queue, since threads do not survive a worker's fork."""
    spare_cores = max((os.cpu_count() or 1) - 1, 1)
    return JobQueue(min(spare_cores, MOST_SEARCHES_AT_ONCE), niceness=10, hung_after_seconds=60)


@cache
def _reviews(process_id: int) -> JobQueue:
    return JobQueue(1, niceness=15, hung_after_seconds=120)


@cache
def _trials(process_id: int) -> JobQueue:
    return JobQueue(1, niceness=15, hung_after_seconds=30)
