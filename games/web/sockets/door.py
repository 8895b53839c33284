"""Letting sockets in a few at a time.

When everybody connects at once, moves and the heartbeat must not queue behind all of them.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from typing import Any

from games.web.outage import OUTAGES
from games.web.process import process

Application = Callable[[Any, Any, Any], Awaitable[None]]
WIDTH = 4


class Door:
    def __init__(self, application: Application) -> None:
        self.application = application
        self.room = asyncio.Semaphore(WIDTH)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        unread = [await receive()]

        async def receive_from_the_start() -> Any:
            return unread.pop() if unread else await receive()

        async def send_once_inside(message: Any) -> None:
            if message["type"] != "websocket.accept":
                await in_the_door.aclose()
            await send(message)

        async with AsyncExitStack() as in_the_door:
            await in_the_door.enter_async_context(self.room)
            if not (process.is_cut_off or await _has_given_up(receive)):
                with suppress(*OUTAGES):
                    await self.application(scope, receive_from_the_start, send_once_inside)
                    return
            with suppress(OSError):
                await send({"type": "websocket.close"})


async def _has_given_up(receive: Any) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(0):
            return bool((await receive())["type"] == "websocket.disconnect")
    return False
