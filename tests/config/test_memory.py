"""Each thing that made a process creep. `make bench ONLY=soak` shows the sum."""

import asyncio
import gc
import platform
import subprocess
import sys
import weakref
from datetime import timedelta

import pytest
from channels.layers import get_channel_layer
from django.core.cache import caches
from django.db import connections
from websockets.asyncio.client import connect

from config import websocket_protocol
from config.memory import SWEEP_SECONDS, LocalCache
from games.http.socket import SiteSocket
from games.web.sockets import garbage, lifespan
from tests.harness.in_process import serving, until
from tests.harness.site import ROOT

THREADS = """
import ctypes, sys, threading
from config.cli import main
sys.argv = ["tafel", "--version"]
main()
together = threading.Barrier(5)
for _ in range(4):
    threading.Thread(target=lambda: (bytes(9999), together.wait())).start()
together.wait()
ctypes.CDLL(None).malloc_stats()
"""


class Listener(SiteSocket):
    async def connect(self):
        await self.enter("everyone")

    async def news(self, message):
        await self.say(message["text"])


def test_a_socket_that_stalls_leaves_no_queue_behind(monkeypatch):
    async def main():
        layer, quiet = get_channel_layer(), {"proxy": None, "compression": None}
        async with serving(Listener.as_asgi()) as port:
            socket = await connect(f"ws://127.0.0.1:{port}", **quiet)
            socket.transport.pause_reading()
            [queue] = map(weakref.ref, layer._queues.values())
            for _ in range(layer.capacity):
                await layer.group_send("everyone", {"type": "news", "text": megabyte})
            await until(lambda: not SiteSocket.open_here)
            socket.transport.abort()
        return queue

    megabyte = "x" * 2**20
    monkeypatch.setattr(websocket_protocol, "STALLED_SECONDS", 0.1)
    queue = asyncio.run(main())
    gc.collect()
    assert queue() is None


def test_the_cache_lets_go_of_what_has_expired(frozen):
    cache = LocalCache("sweeping", {})
    cache.set("for-good", 1, None)
    cache.set("for-an-hour", 1, 3600)
    for second in range(10 * SWEEP_SECONDS):
        cache.add(f"rate:{second}", 1, 2)
        frozen.shift(1)
    assert len(cache._cache) < 2 * SWEEP_SECONDS
    assert cache.get_many(["for-good", "for-an-hour"]) == {"for-good": 1, "for-an-hour": 1}


@pytest.mark.django_db(transaction=True)
def test_a_web_process_collects_old_garbage(monkeypatch):
    class Cycle:
        pass

    async def main():
        inbox, outbox, cycle = asyncio.Queue(), asyncio.Queue(), Cycle()
        cycle.itself, remains = cycle, weakref.ref(cycle)
        gc.collect()
        del cycle
        inbox.put_nowait({"type": "lifespan.startup"})
        running = asyncio.create_task(lifespan.lifespan({}, inbox.get, outbox.put))
        await asyncio.wait_for(until(lambda: remains() is None), 30)
        inbox.put_nowait({"type": "lifespan.shutdown"})
        await running
        await lifespan.process.call(connections.close_all)

    monkeypatch.setattr(garbage, "ALL_COLLECTED_EVERY", timedelta(seconds=0.1))
    asyncio.run(main())


@pytest.mark.parametrize(("closed", "collections"), [(199, 0), (200, 1)])
def test_a_crowd_is_paused_only_once_enough_sockets_have_closed(monkeypatch, closed, collections):
    pauses = []
    monkeypatch.setattr(gc, "collect", lambda: pauses.append(True))
    monkeypatch.setattr(SiteSocket, "open_here", set(range(2000)))
    monkeypatch.setattr(SiteSocket, "closed_since_collection", closed)
    for _ in range(2):
        asyncio.run(garbage.collect_closed_sockets())
    assert len(pauses) == collections


@pytest.mark.slow
@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="Only glibc has these heaps.")
def test_threads_share_one_heap():
    ran = subprocess.run([sys.executable, "-c", THREADS], capture_output=True, text=True, cwd=ROOT)
    assert ran.stderr.count("Arena") == 1, ran.stderr


def test_the_embedded_site_has_that_cache():
    assert isinstance(caches["default"], LocalCache)
