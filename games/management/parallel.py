"""Playing a series of simulated matches on every core."""

import multiprocessing
import os
import signal
from collections.abc import Iterator

from games.catalog.simulation import Series
from games.engine.record import Record


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def played(series: Series, matches: int, processes: int) -> Iterator[Record]:
    """Yield the records in order. They are the same however many processes play them."""
    numbers, processes = range(1, matches + 1), min(processes, matches)
    if processes == 1:
        yield from map(series.match, numbers)
        return
    # Ctrl-C is for this process, which ends the others as it leaves the pool.
    with multiprocessing.Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(series.match, numbers)
