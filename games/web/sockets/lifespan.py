"""What a web process does for as long as it runs: beat, make up for lost pushes, and tidy up."""

import asyncio
import gc
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import uuid4

from games.http.process import process
from games.http.socket import SiteSocket
from games.matches.clocks.heartbeat import BEAT, beat
from games.matches.refusals import Unavailable
from games.matches.render.push import use_server_loop
from games.web.sockets.logins import CHECKED_EVERY, close_ended_logins
from games.web.sockets.missed import send_missed_lines, send_missed_tables

# Often enough that little piles up, and seldom enough that few moves meet the pause.
COLLECTED_EVERY = timedelta(minutes=2)

logger = logging.getLogger(__name__)


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    use_server_loop(asyncio.get_running_loop())
    # Downtime is given back before the first request is served, unless another process is beating.
    await process.call(beat, process.id, 1.5 * BEAT)
    chores = [
        asyncio.create_task(_every(BEAT, _beat)),
        asyncio.create_task(_every(BEAT, send_missed_tables)),
        asyncio.create_task(_every(BEAT, send_missed_lines)),
        asyncio.create_task(_every(CHECKED_EVERY, close_ended_logins)),
        asyncio.create_task(_every(COLLECTED_EVERY, _collect_garbage)),
    ]
    await send({"type": "lifespan.startup.complete"})
    await receive()
    for chore in chores:
        chore.cancel()
    use_server_loop(None)
    await send({"type": "lifespan.shutdown.complete"})


async def _every(pause: timedelta, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(pause.total_seconds())
        try:
            await chore()
        except Unavailable:
            pass
        except Exception:
            logger.exception("A chore of the web process failed, and will be tried again.")


async def _beat() -> None:
    try:
        if await process.jump_the_queue(partial(beat, process.id)):
            return
    except Unavailable:
        pass
    # It was cut off, or given up for dead. What it stored of its sockets can't be trusted, so it
    # leaves that to the sweep and starts again under a new id. Its people connect again.
    process.is_cut_off, process.id = True, uuid4()
    for socket in list(SiteSocket.open_here):
        await socket.tell({"type": "site.lost"})
    # Any gap counts: on a full disk, heartbeats may fit where moves don't.
    await process.try_anyway(partial(beat, process.id, timedelta(0)))
    process.is_cut_off = False


async def _collect_garbage() -> None:
    """A closed socket is an old cycle, and Python by itself would look for those once in hours."""
    gc.collect()
