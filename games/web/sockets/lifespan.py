"""What a web process does for as long as it runs: beat, and look for missed pushes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import uuid4

from games.actions.heartbeat import BEAT, beat
from games.actions.refusals import Unavailable
from games.delivery.push import table_message, use_server_loop
from games.matches.frames import wanted_frames
from games.matches.table import Table
from games.matches.uptime import revisions_watched_at
from games.web.process import process
from games.web.sockets.base import SiteSocket
from games.web.sockets.table import TableSocket

SECONDS_A_PUSH_MAY_TAKE = 0.3

logger = logging.getLogger(__name__)


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    use_server_loop(asyncio.get_running_loop())
    # Downtime is given back before the first request is served, unless another process is beating.
    await process.call(beat, process.id, 1.5 * BEAT)
    chores = [asyncio.create_task(_every_beat(chore)) for chore in (_beat, _find_missed_pushes)]
    await send({"type": "lifespan.startup.complete"})
    await receive()
    for chore in chores:
        chore.cancel()
    use_server_loop(None)
    await send({"type": "lifespan.shutdown.complete"})


async def _every_beat(chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(BEAT.total_seconds())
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


async def _find_missed_pushes() -> None:
    """A push is delivered at most once. One query shows which of the sockets here are behind."""
    if not SiteSocket.open_here:
        return
    stored = await process.call(revisions_watched_at, process.id)
    await asyncio.sleep(SECONDS_A_PUSH_MAY_TAKE)
    behind: dict[str, list[TableSocket]] = {}
    for socket in SiteSocket.open_here:
        if isinstance(socket, TableSocket) and 0 <= socket.revision < stored.get(
            socket.match_id, 0
        ):
            behind.setdefault(socket.match_id, []).append(socket)
    for match_id, sockets in behind.items():
        try:
            message = await process.call(_table_now, match_id)
        except Unavailable:
            raise
        except Exception:
            logger.exception("Match %s can't be shown, so its sockets stay behind.", match_id)
            for socket in sockets:
                # Trying again is of no use until the match has changed.
                socket.revision = max(socket.revision, stored[match_id])
            continue
        for socket in sockets:
            await socket.tell(message)


def _table_now(match_id: str) -> dict[str, Any]:
    return table_message(wanted_frames(Table.load(match_id)))
