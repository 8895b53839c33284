"""What a web process does for as long as it runs: beat, and look for missed pushes."""

import asyncio
import logging
from itertools import count
from typing import Any

from channels.db import database_sync_to_async

from games.actions.heartbeat import BEAT, beat
from games.delivery.push import table_message, use_server_loop
from games.matches.frames import wanted_frames
from games.matches.models import Match
from games.matches.table import Table
from games.web.sockets.base import TRY_AGAIN
from games.web.sockets.table import PROCESS_ID, TableSocket

BEATS_BETWEEN_CHECKS = 3

logger = logging.getLogger(__name__)


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    use_server_loop(asyncio.get_running_loop())
    # Downtime is given back before the first request is served.
    await database_sync_to_async(beat)(PROCESS_ID)
    pulse = asyncio.create_task(keep_beating())
    await send({"type": "lifespan.startup.complete"})
    await receive()
    pulse.cancel()
    use_server_loop(None)
    await send({"type": "lifespan.shutdown.complete"})


async def keep_beating() -> None:
    for number in count(1):
        await asyncio.sleep(BEAT.total_seconds())
        try:
            if not await database_sync_to_async(beat)(PROCESS_ID):
                # Its people are shown as gone, and connecting again is how they come back.
                for socket in list(TableSocket.open_here):
                    await socket.hang_up(TRY_AGAIN)
            if number % BEATS_BETWEEN_CHECKS == 0:
                await find_missed_pushes()
        except Exception:
            logger.exception("The heartbeat failed, and will be tried again.")


async def find_missed_pushes() -> None:
    """A push is delivered at most once. One query shows which of the sockets here are behind."""
    oldest: dict[str, int] = {}
    for socket in TableSocket.open_here:
        oldest[socket.match_id] = min(socket.revision, oldest.get(socket.match_id, socket.revision))
    if oldest:
        messages = await database_sync_to_async(_newer_than)(oldest)
        for socket in TableSocket.open_here:
            socket.missed = messages.get(socket.match_id)


def _newer_than(oldest: dict[str, int]) -> dict[str, dict[str, Any]]:
    stored = Match.objects.filter(pk__in=oldest).values_list("pk", "revision")
    return {
        match_id: table_message(wanted_frames(Table.load(match_id)))
        for match_id, revision in stored
        if revision > oldest[match_id]
    }
