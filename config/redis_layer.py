"""The channel layer of a site with several processes."""

import asyncio
import logging
import secrets
from contextlib import suppress
from functools import cached_property
from urllib.parse import urlsplit

import msgspec
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.exceptions import RedisError

from config.channel_layer import LocalChannelLayer, Message

MOST_WAITING = 500
RETRY_SECONDS = 0.5
IDLE_SECONDS = 5

# HTML is a SafeString, which msgspec doesn't take for a string.
_encode = msgspec.msgpack.Encoder(enc_hook=str.__str__).encode

logger = logging.getLogger(__name__)


class RedisChannelLayer(LocalChannelLayer):
    """Delivers to this process's sockets at once, and to the others' through Redis's pub/sub.

    channels-redis would send every push through Redis and decode it for each socket. It also
    refuses sockets while Redis is away, and queues without limit for one that has stopped reading.
    """

    def __init__(self, url: str, prefix: str = "tafel:") -> None:
        super().__init__()
        self._url = url
        # All of a Redis server's databases share their channels.
        self._prefix = f"{prefix}{urlsplit(url).path or '/0'}/"
        self._signature = secrets.token_bytes(8)
        self._outgoing: asyncio.Queue[tuple[str, Message]] = asyncio.Queue(MOST_WAITING)
        self._subscriber: PubSub | None = None
        self._listening: asyncio.Task[None] | None = None
        self._publishing: asyncio.Task[None] | None = None

    @cached_property
    def _redis(self) -> Redis:
        return Redis.from_url(self._url, socket_connect_timeout=2, socket_keepalive=True)

    async def group_add(self, group: str, channel: str) -> None:
        is_new = group not in self._groups
        await super().group_add(group, channel)
        self._listening = self._listening or asyncio.create_task(self._keep_listening())
        if is_new and self._subscriber:
            with suppress(RedisError):
                await self._subscriber.subscribe(self._prefix + group)

    async def group_discard(self, group: str, channel: str) -> None:
        await super().group_discard(group, channel)
        if group not in self._groups and self._subscriber:
            with suppress(RedisError):
                await self._subscriber.unsubscribe(self._prefix + group)

    async def group_send(self, group: str, message: Message) -> None:
        await super().group_send(group, message)
        self._publishing = self._publishing or asyncio.create_task(self._keep_publishing())
        # A socket that misses a push is brought up to date by its process's next check.
        with suppress(asyncio.QueueFull):
            self._outgoing.put_nowait((group, message))

    async def _keep_publishing(self) -> None:
        while True:
            batch = [await self._outgoing.get()]
            batch += [self._outgoing.get_nowait() for _ in range(self._outgoing.qsize())]
            try:
                await self._publish(batch)
            except Exception as error:
                logger.warning("Pushes were lost, and the sockets will catch up: %s", error)
                await asyncio.sleep(RETRY_SECONDS)

    async def _publish(self, batch: list[tuple[str, Message]]) -> None:
        """Asking who listens is far cheaper than sending a table's HTML only to ourselves."""
        listeners = await self._redis.pubsub_numsub(*(self._prefix + group for group, _ in batch))
        for (group, message), (name, count) in zip(batch, listeners, strict=True):
            if count > (group in self._groups):
                await self._redis.publish(name, self._signature + _encode(message))

    async def _keep_listening(self) -> None:
        while True:
            async with self._redis.pubsub(ignore_subscribe_messages=True) as subscriber:
                try:
                    await self._listen(subscriber)
                except Exception as error:
                    if self._subscriber:
                        logger.warning("Other processes can't be heard for now: %s", error)
                self._subscriber = None
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self, subscriber: PubSub) -> None:
        await subscriber.connect()  # type: ignore[no-untyped-call]
        self._subscriber = subscriber
        await subscriber.subscribe(self._prefix, *(self._prefix + group for group in self._groups))
        while True:
            heard = await subscriber.get_message(timeout=IDLE_SECONDS)
            if heard and not heard["data"].startswith(self._signature):
                message = msgspec.msgpack.decode(heard["data"][len(self._signature) :])
                group = heard["channel"].decode().removeprefix(self._prefix)
                await super().group_send(group, message)
