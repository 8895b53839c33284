"""Pushing to the sockets, from any thread of any process.

`store/pushing.py` sends a table after each commit. `TableSocket.table_changed`, in
`games/web/sockets/table.py`, receives the message and takes one viewer's part of it.
"""

import asyncio
import logging
import os
from concurrent.futures import Future
from functools import cache
from threading import Thread
from typing import Any

import msgspec
from channels.layers import get_channel_layer

from games.matches import hooks
from games.matches.render.api_document import document_of
from games.matches.render.html import page_regions
from games.matches.render.language import in_language
from games.matches.render.regions import Regions
from games.matches.render.tables import PlayerTable, PlayerTables

logger = logging.getLogger(__name__)
_server_loop: asyncio.AbstractEventLoop | None = None


def table_group(match_id: str) -> str:
    return f"table.{match_id}"


def user_group(user_id: int) -> str:
    return f"user.{user_id}"


def table_message(tables: PlayerTables) -> dict[str, Any]:
    """Render the table once for each viewer. A socket picks its user's, or the spectators'."""
    frames: dict[str, str | Regions] = {}
    for language in {language for _user_id, _medium, language in tables}:
        with in_language(language):
            frames |= {
                viewer_key(*viewer): _rendered(table, viewer[1])
                for viewer, table in tables.items()
                if viewer[2] == language
            }
    revision = max((table.public.revision for table in tables.values()), default=0)
    return {"type": "table.changed", "revision": revision, "frames": frames}


def viewer_key(user_id: int | None, medium: str, language: str) -> str:
    return f"{user_id}.{medium}.{language}"


def push_news(user_ids: list[int]) -> None:
    """Make these people's pages fetch the chat, which also brings any news from moderators."""
    for user_id in user_ids:
        send_to_group(user_group(user_id), {"type": "news.arrived"})


def push_recheck(user_id: int) -> None:
    """Make a user's sockets connect again, and so prove again who they are."""
    send_to_group(user_group(user_id), {"type": "login.changed"})


def use_server_loop(loop: asyncio.AbstractEventLoop | None) -> None:
    global _server_loop
    _server_loop = loop


def send_to_group(group: str, message: dict[str, Any]) -> None:
    # `async_to_sync` would make a new loop for each call, but a channel layer is bound to one.
    layer = get_channel_layer()
    assert layer is not None
    loop = _server_loop or _background_loop(os.getpid())
    sent = asyncio.run_coroutine_threadsafe(layer.group_send(group, message), loop)
    sent.add_done_callback(_log_failure)


def _rendered(table: PlayerTable, medium: str) -> str | Regions:
    if medium == "json":
        return msgspec.json.encode(document_of(table)).decode()
    return hooks.media.get(medium, page_regions)(table)


@cache
def _background_loop(process_id: int) -> asyncio.AbstractEventLoop:
    """Each process needs its own loop, since threads do not survive a worker's fork."""
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="push", daemon=True).start()
    return loop


def _log_failure(sent: Future[None]) -> None:
    if not sent.cancelled() and (error := sent.exception()):
        logger.warning("A push was lost, and the sockets will catch up: %r", error)
