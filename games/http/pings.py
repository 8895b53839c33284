"""One timer that tells every socket of this process when its next ping is due."""

import asyncio
from contextvars import Context
from time import monotonic
from typing import Protocol

# The pings of one tick go out together, so the event loop wakes once for all of them.
TICK_SECONDS = 0.05


class Pinged(Protocol):
    ping_at: float

    def ping_is_due(self, now: float) -> None:
        """This moves `ping_at` on, and must not wait for the other end."""


class PingTimer:
    """It runs only while there is a socket."""

    def __init__(self) -> None:
        self._sockets: set[Pinged] = set()
        self._ticking: asyncio.Task[None] | None = None

    def add(self, socket: Pinged) -> None:
        self._sockets.add(socket)
        if self._ticking is None or self._ticking.done():
            self._ticking = asyncio.create_task(self._tick(), context=Context())

    def discard(self, socket: Pinged) -> None:
        self._sockets.discard(socket)

    async def _tick(self) -> None:
        while self._sockets:
            await asyncio.sleep(TICK_SECONDS)
            now = monotonic()
            for socket in self._sockets:
                if socket.ping_at <= now:
                    socket.ping_is_due(now)


ping_timer = PingTimer()
