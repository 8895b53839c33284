"""When a web process collects garbage, which pauses every table that it serves."""

import gc
from datetime import timedelta

from games.http.socket import SiteSocket

NEW_COLLECTED_EVERY = timedelta(seconds=0.25)
ALL_COLLECTED_EVERY = timedelta(minutes=2)


async def collect_new_garbage() -> None:
    """Python counts only growth, so while caches turn over it would save up a pause of 100 ms."""
    gc.collect(1)


async def collect_closed_sockets() -> None:
    """A closed socket leaves a reference cycle, which Python would collect only after hours.

    Among 2,000 open sockets this takes half a second, so it waits for a tenth as many to close.
    """
    if SiteSocket.closed_since_collection >= len(SiteSocket.open_here) // 10:
        SiteSocket.closed_since_collection = 0
        gc.collect()
