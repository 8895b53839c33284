import asyncio

import pytest
from django.utils.safestring import SafeString

from config.redis_layer import RedisChannelLayer
from tests.harness import servers


@pytest.fixture
def redis():
    with servers.redis_server() as server:
        yield server


async def member(url):
    layer = RedisChannelLayer(url)
    channel = await layer.new_channel()
    await layer.group_add("table", channel)
    return layer, layer._queues[channel]


async def sent_until_heard(sender, queue):
    """The number sent. Nothing tells when a subscription has arrived."""
    async with asyncio.timeout(30):
        sent = 0
        while queue.empty():
            await sender.group_send("table", {"type": SafeString("news")})
            await asyncio.sleep(0.1)
            sent += 1
    return sent


def test_a_push_arrives_once_here_and_there_but_not_at_another_site(redis):
    async def main():
        (here, own), (_there, other) = await member(redis.url), await member(redis.url)
        _elsewhere, foreign = await member(redis.url.replace("/0", "/1"))
        sent = await sent_until_heard(here, other)
        await asyncio.sleep(0.3)
        assert (own.qsize(), other.get_nowait(), foreign.qsize()) == (sent, {"type": "news"}, 0)

    asyncio.run(main())


def test_sockets_come_and_hear_each_other_while_redis_is_away_and_others_once_it_is_back(redis):
    async def main():
        _before, early = await member(redis.url)
        await sent_until_heard(RedisChannelLayer(redis.url), early)
        redis.stop()
        during, late = await member(redis.url)
        assert await sent_until_heard(during, late) == 1
        redis.start()
        for queue in (early, late):
            while not queue.empty():
                queue.get_nowait()
            await sent_until_heard(RedisChannelLayer(redis.url), queue)

    asyncio.run(main())
