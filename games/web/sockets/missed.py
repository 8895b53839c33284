"""Resending the tables and chat lines that sockets have missed, since a push can be lost."""

import asyncio
import logging
from contextlib import suppress
from datetime import datetime
from typing import Any

from games.features.chat.lines import line_message
from games.features.chat.models import Message
from games.http.process import process
from games.http.socket import SiteSocket
from games.matches.clocks.uptime import revisions_watched_at
from games.matches.push import table_message
from games.matches.refusals import NotFound, Unavailable
from games.matches.render.player_table import tables_for_audience
from games.matches.store.finding import find_match
from games.matches.store.loaded_match import LoadedMatch
from games.web.sockets.table import TableSocket

SECONDS_A_PUSH_MAY_TAKE = 0.3
# This counts the whole site's lines. A page notices an older gap with its room's next line.
LINES_CHECKED = 100

logger = logging.getLogger(__name__)


async def send_missed_tables() -> None:
    """One query shows which of the sockets here are behind."""
    if not SiteSocket.open_here:
        return
    stored = await process.call(revisions_watched_at, process.id)
    await asyncio.sleep(SECONDS_A_PUSH_MAY_TAKE)
    behind: dict[str, list[TableSocket]] = {}
    for socket in SiteSocket.open_here:
        if not isinstance(socket, TableSocket):
            continue
        if 0 <= socket.revision < stored.get(socket.match_id, 0):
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


async def send_missed_lines() -> None:
    if not SiteSocket.open_here:
        return
    said = await process.call(_latest_lines)
    await asyncio.sleep(SECONDS_A_PUSH_MAY_TAKE)
    behind: dict[tuple[int, str, str], list[TableSocket]] = {}
    for socket in SiteSocket.open_here:
        if isinstance(socket, TableSocket):
            for line_id, room, at in said.get(socket.match_id, ()):
                if socket.has_missed(line_id, room, at):
                    behind.setdefault((line_id, room, socket.match_id), []).append(socket)
    for line, sockets in sorted(behind.items()):
        with suppress(NotFound):
            message = await process.call(_line_now, *line)
            for socket in sockets:
                await socket.tell(message)


def _latest_lines() -> dict[str, list[tuple[int, str, datetime]]]:
    latest = Message.objects.order_by("-pk").values_list("match", "pk", "room", "at")
    said: dict[str, list[tuple[int, str, datetime]]] = {}
    for match_id, line_id, room, at in latest[:LINES_CHECKED]:
        said.setdefault(match_id, []).append((line_id, room, at))
    return said


def _line_now(line_id: int, room: str, match_id: str) -> dict[str, Any]:
    return line_message(find_match(match_id), room, line_id)


def _table_now(match_id: str) -> dict[str, Any]:
    return table_message(tables_for_audience(LoadedMatch.load(match_id)))
