"""Queues of jobs for thinking processes. Nobody who hands one in waits for it."""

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
_opening = Lock()


class Order(Struct, frozen=True):
    job: Job
    deliver: Callable[[Any], object]
    seconds: float
    expires: float


class JobQueue:
    """A process starts only once a job finds all the others busy."""

    def __init__(self, width: int, niceness: int, hung_after_seconds: float) -> None:
        self.width = width
        self.search_processes = [SearchProcess(niceness, hung_after_seconds) for _ in range(width)]
        self._idle = list(self.search_processes)
        self._orders: SimpleQueue[Order] = SimpleQueue()
        for _ in range(width):
            Thread(target=self._serve, name="thinking", daemon=True).start()

    def submit(
        self, job: Job, deliver: Callable[[Any], object], seconds: float = inf, within: float = inf
    ) -> None:
        """`deliver` gets the answer on the lane's own thread, or is never called."""
        self._orders.put(Order(job, deliver, seconds, time.monotonic() + within))

    def _serve(self) -> None:
        while True:
            order = self._orders.get()
            search_process = self._idle.pop()
            try:
                self._carry_out(order, search_process)
            except Exception:
                logger.exception("A thinking process’s answer was lost.")
            finally:
                self._idle.append(search_process)

    def _carry_out(self, order: Order, search_process: SearchProcess) -> None:
        left, waiting = order.expires - time.monotonic(), self._orders.qsize()
        seconds = fair_share(order.seconds, left, waiting / self.width)
        if seconds > 0 and (answer := search_process.answer(order.job, seconds)) is not None:
            order.deliver(answer)


def fair_share(wanted: float, left: float, waiting: float) -> float:
    """Under load a job thinks less, so that those behind it get their turn in time."""
    return min(wanted, left) / (1 + waiting)


def searches() -> JobQueue:
    with _opening:
        return _searches(os.getpid())


def reviews() -> JobQueue:
    with _opening:
        return _reviews(os.getpid())


@cache
def _searches(process_id: int) -> JobQueue:
    """One for each process, since a thread does not survive a worker's fork."""
    spare_cores = max((os.cpu_count() or 1) - 1, 1)
    return JobQueue(min(spare_cores, MOST_SEARCHES_AT_ONCE), niceness=10, hung_after_seconds=20)


@cache
def _reviews(process_id: int) -> JobQueue:
    return JobQueue(1, niceness=15, hung_after_seconds=120)
