"""The channel layer within one process, which is all that the embedded site needs."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from itertools import count
from typing import Any

from channels.layers import BaseChannelLayer

Message = dict[str, Any]


class LocalChannelLayer(BaseChannelLayer):
    """Queues on the server's own loop, for messages that nobody changes once they are sent.

    Channels' in-memory layer copies every message and scans every channel for expired ones, so
    each push would get slower with every open socket.
    """

    extensions = ["groups"]

    def __init__(self) -> None:
        super().__init__()
        self._numbers = count()
        self._queues: dict[str, asyncio.Queue[Message]] = {}
        self._groups: defaultdict[str, set[str]] = defaultdict(set)

    async def new_channel(self, prefix: str = "local") -> str:
        channel = f"{prefix}.{next(self._numbers)}"
        self._queues[channel] = asyncio.Queue(self.capacity)
        # Channels gives no sign of a consumer's end, but each is the task that asks for a channel.
        consumer = asyncio.current_task()
        assert consumer is not None
        consumer.add_done_callback(lambda _task: self._queues.pop(channel))
        return channel

    async def receive(self, channel: str) -> Message:
        return await self._queues[channel].get()

    async def send(self, channel: str, message: Message) -> None:
        # A socket that fell this far behind is brought up to date by its next check.
        with suppress(KeyError, asyncio.QueueFull):
            self._queues[channel].put_nowait(message)

    async def group_add(self, group: str, channel: str) -> None:
        self._groups[group].add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        self._groups[group].discard(channel)
        if not self._groups[group]:
            del self._groups[group]

    async def group_send(self, group: str, message: Message) -> None:
        for channel in self._groups.get(group, ()):
            await self.send(channel, message)
