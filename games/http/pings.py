"""One timer that tells every socket of this process when its next ping is due."""

import asyncio
from collections import defaultdict
from contextvars import Context
from math import ceil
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
        # By tick, so that a tick doesn't go through thousands of sockets.
        self._due: defaultdict[int, list[Pinged]] = defaultdict(list)
        self._ticking: asyncio.Task[None] | None = None

    def add(self, socket: Pinged) -> None:
        self._sockets.add(socket)
        self._put_in_line(socket)
        if self._ticking is None or self._ticking.done():
            self._ticking = asyncio.create_task(self._tick(), context=Context())

    def discard(self, socket: Pinged) -> None:
        self._sockets.discard(socket)

    def _put_in_line(self, socket: Pinged) -> None:
        self._due[ceil(socket.ping_at / TICK_SECONDS)].append(socket)

    async def _tick(self) -> None:
        while self._sockets:
            await asyncio.sleep(TICK_SECONDS)
            now = monotonic()
            for tick in [tick for tick in self._due if tick * TICK_SECONDS <= now]:
                for socket in self._sockets.intersection(self._due.pop(tick)):
                    socket.ping_is_due(now)
                    self._put_in_line(socket)
        self._due.clear()


ping_timer = PingTimer()
