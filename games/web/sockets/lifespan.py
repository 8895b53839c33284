"""A web process's background tasks: the heartbeat, resending lost pushes, and tidying up."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import uuid4

from games.features.alerts.open_pages import open_pages
from games.features.alerts.socket import send_missed_alerts
from games.http.process import process
from games.http.socket import SiteSocket
from games.matches.clocks.heartbeat import BEAT, beat
from games.matches.push import use_server_loop
from games.matches.refusals import Unavailable
from games.web.sockets import garbage
from games.web.sockets.logins import CHECKED_EVERY, close_ended_logins
from games.web.sockets.missed import send_missed_lines, send_missed_tables

logger = logging.getLogger(__name__)


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    use_server_loop(asyncio.get_running_loop())
    # Downtime is given back before the first request is served, unless another process is beating.
    await process.call(beat, process.id, 1.5 * BEAT)
    tasks = [
        asyncio.create_task(_every(BEAT, _beat)),
        asyncio.create_task(_every(BEAT, send_missed_tables)),
        asyncio.create_task(_every(BEAT, send_missed_lines)),
        asyncio.create_task(_every(BEAT, send_missed_alerts)),
        asyncio.create_task(_every(BEAT, open_pages.store_changes)),
        asyncio.create_task(_every(garbage.NEW_COLLECTED_EVERY, garbage.collect_new_garbage)),
        asyncio.create_task(_every(CHECKED_EVERY, close_ended_logins)),
        asyncio.create_task(_every(garbage.ALL_COLLECTED_EVERY, garbage.collect_closed_sockets)),
    ]
    await send({"type": "lifespan.startup.complete"})
    await receive()
    for task in tasks:
        task.cancel()
    use_server_loop(None)
    await send({"type": "lifespan.shutdown.complete"})


async def _every(pause: timedelta, task: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(pause.total_seconds())
        try:
            await task()
        except Unavailable:
            pass
        except Exception:
            logger.exception("A chore of the web process failed, and will be tried again.")


async def _beat() -> None:
    try:
        if await process.call_first(partial(beat, process.id)):
            return
    except Unavailable:
        pass
    # The process was cut off, or given up for dead. Its `Presence` rows can't be trusted, so it
    # leaves them to the sweep and starts again under a new id. Its sockets reconnect.
    process.is_cut_off, process.id = True, uuid4()
    for socket in list(SiteSocket.open_here):
        await socket.tell({"type": "site.lost"})
    # Any gap counts: on a full disk, heartbeats may fit where moves don't.
    await process.call_even_if_cut_off(partial(beat, process.id, timedelta(0)))
    process.is_cut_off = False
