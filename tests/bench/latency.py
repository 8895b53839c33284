"""From sending a move to the last of four seats having the new table as HTML."""

import asyncio
import json
import socket
import subprocess
import sys
import time
from contextlib import AsyncExitStack
from random import Random

from websockets.asyncio.client import connect

from tests.bench.sites import percentile, running_site
from tests.harness.programs import Missing
from tests.harness.site import ROOT
from tests.harness.visitor import attribute, offered, seated_friends

SEATS = 4
MATCHES = 10
# The site's limit on one socket is 100 messages a second.
REST_SECONDS = 0.01


async def table_at(connection, version):
    async for message in connection:
        if message.startswith("{"):
            await connection.send('{"pong": 0}')
        elif attribute(message, "data-version") == str(version):
            return message
    raise ConnectionError


async def timed(sender, message, everyone, version):
    await asyncio.sleep(REST_SECONDS)
    started = time.perf_counter()
    await sender.send(message)
    tables = [await table_at(connection, version) for connection in everyone]
    return (time.perf_counter() - started) * 1000, tables


async def play_match(url, random):
    table, friends = seated_friends(url, SEATS, turn_seconds=60)
    async with AsyncExitStack() as opened:
        seats = [
            await opened.enter_async_context(
                connect(
                    f"ws{url[4:]}{table}socket", additional_headers=f.socket_headers, proxy=None
                )
            )
            for f in friends
        ]
        tables, samples = [await table_at(seat, 1) for seat in seats], []
        while moves := offered(tables[mover := len(samples) % SEATS]):
            move = json.dumps(random.choice(moves))
            elapsed, tables = await timed(seats[mover], move, seats, len(samples) + 2)
            samples.append((elapsed, tables[0]))
    return samples


async def broadcast(url, tables):
    async with AsyncExitStack() as opened:
        seats = [await opened.enter_async_context(connect(url, proxy=None)) for _ in range(SEATS)]
        return [
            ((await timed(seats[0], html, seats, attribute(html, "data-version")))[0], html)
            for html in tables
        ]


def on_site(production):
    random = Random(1)
    with running_site(production) as site:
        return [s for _ in range(MATCHES) for s in asyncio.run(play_match(site.url, random))]


def on_floor(tables):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        options = [
            f"--fd={listener.fileno()}",
            "--lifespan=off",
            "--log-level=error",
            "--ws=config.websocket_protocol:WebSocketProtocol",
        ]
        command = [sys.executable, "-m", "uvicorn", "tests.bench.broadcast:application", *options]
        server = subprocess.Popen(command, cwd=ROOT, pass_fds=[listener.fileno()])
        try:
            return asyncio.run(broadcast(f"ws://127.0.0.1:{listener.getsockname()[1]}", tables))
        finally:
            server.kill()
            server.wait()


def report(name, samples):
    times, size = [ms for ms, _ in samples], sum(len(html) for _, html in samples) / len(samples)
    figures = "".join(f"{percentile(times, share):8.1f}" for share in (50, 95, 99))
    print(f"{name:<24}{figures}{len(samples):8}{size / 1000:8.1f}", flush=True)


def run():
    print(f"{__doc__}\n{'ms':<24}  median    95th    99th   moves  KB each")
    embedded = on_site(production=False)
    report("embedded", embedded)
    try:
        report("PostgreSQL and Redis", on_site(production=True))
    except Missing as missing:
        print(f"Skipped: {missing}")
    report("bare ASGI broadcast", on_floor([html for _, html in embedded]))
