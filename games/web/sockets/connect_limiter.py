"""Letting sockets in a few at a time.

When everybody connects at once, moves and the heartbeat must not queue behind all of them.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from typing import Any

from games.http.process import process
from games.http.socket import TRY_AGAIN
from games.web.error_pages import OUTAGES

Application = Callable[[Any, Any, Any], Awaitable[None]]
WIDTH = 4
CLOSED_FOR_NOW = [{"type": "websocket.close", "code": TRY_AGAIN}]
# A plain refusal is a 403, from which a program would conclude that its token is bad.
UNAVAILABLE = [
    {"type": "websocket.http.response.start", "status": 503},
    {"type": "websocket.http.response.body", "body": b""},
]


class ConnectLimiter:
    def __init__(self, application: Application) -> None:
        self.application = application
        self.slots = asyncio.Semaphore(WIDTH)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        unread, is_accepted = [await receive()], False

        async def receive_all() -> Any:
            return unread.pop() if unread else await receive()

        async def send_and_release(message: Any) -> None:
            nonlocal is_accepted
            if message["type"] == "websocket.accept":
                is_accepted = True
            else:
                await connecting.aclose()
            await send(message)

        async with AsyncExitStack() as connecting:
            await connecting.enter_async_context(self.slots)
            if not (process.is_cut_off or await _has_given_up(receive)):
                with suppress(*OUTAGES):
                    await self.application(scope, receive_all, send_and_release)
                    return
            with suppress(OSError):
                for message in CLOSED_FOR_NOW if is_accepted else UNAVAILABLE:
                    await send(message)


async def _has_given_up(receive: Any) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(0):
            return bool((await receive())["type"] == "websocket.disconnect")
    return False
