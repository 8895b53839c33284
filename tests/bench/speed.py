"""Four-seat Mana Mana. Latency is in ms, from sending a move to the last seat having it."""

import asyncio
import gc
import time

import uvloop

from tests.bench.load import floor, peer, tafel
from tests.bench.load.driver import (
    PATIENCE,
    SEATS,
    at_a_steady_rate,
    cpu_seconds,
    resident_bytes,
    seated,
)
from tests.bench.sites import percentile
from tests.harness.programs import Missing

CONTENDERS = {
    "Tafel, embedded": tafel.embedded,
    "Tafel, PostgreSQL and Redis": tafel.in_production,
    "boardgame.io, PostgreSQL": peer.on_postgresql,
    "boardgame.io, in memory": peer.in_memory,
    "bare ASGI broadcast": floor.broadcast,
}
QUIET_MATCHES = 6
# Long enough for the peer to store one move before the next arrives.
REST_SECONDS = 0.02
BUSY_TABLES = 32
CROWD_TABLES, CROWD_RATE, CROWD_SECONDS = 500, 100, 20
HEADINGS = f"""\
{"":28}{"one table":>16}{f"{BUSY_TABLES} tables, flat out":>22}{"2,000 sockets, 100 moves/s":>30}
{"":28}  median    99th   moves/s CPU ms/move  median    99th   KB a socket"""


async def one_table(contender):
    async with seated(contender.tables(QUIET_MATCHES)) as tables:
        return [sample for table in tables for sample in await table.play_out(REST_SECONDS)]


async def saturation(contender):
    """Moves a second, and the CPU milliseconds a move of all the server's processes."""
    async with seated(contender.tables(BUSY_TABLES)) as tables:
        started, spent = time.perf_counter(), cpu_seconds(contender.process_ids)
        moves = sum(map(len, await asyncio.gather(*(table.play_out() for table in tables))))
        seconds, spent = time.perf_counter() - started, cpu_seconds(contender.process_ids) - spent
    return moves / seconds, 1000 * spent / moves


async def crowd(contender, count=CROWD_TABLES):
    """Latencies, and the bytes that a socket holds once every table has had its moves."""
    seats = contender.tables(count)
    before = resident_bytes(contender.web_ids)
    async with seated(seats) as tables:
        # The driver's own pauses must not count against a server.
        gc.freeze()
        samples = await at_a_steady_rate(tables, CROWD_RATE, CROWD_SECONDS)
        return samples, (resident_bytes(contender.web_ids) - before) / (SEATS * count)


def spread(samples):
    return f"{percentile(samples, 50):8.1f}{percentile(samples, 99):8.1f}"


def measure(contender):
    # Once for nothing, to warm up Node's compiler and Tafel's remembered pieces.
    uvloop.run(saturation(contender))
    time.sleep(3)
    quiet = uvloop.run(one_table(contender))
    rate, cpu = uvloop.run(saturation(contender))
    figures = f"{spread(quiet)}{rate:10.0f}{cpu:12.1f}"
    try:
        crowded, memory = uvloop.run(crowd(contender))
    except TimeoutError:
        return f"{figures}  a move took over {PATIENCE} s"
    return f"{figures}{spread(crowded)}{memory / 1000:14.0f}"


def run():
    print(f"{__doc__}\n{HEADINGS}")
    for name, running in CONTENDERS.items():
        try:
            with running() as contender:
                print(f"{name:<28}{measure(contender)}", flush=True)
        except Missing as missing:
            print(f"{name:<28}Skipped: {missing}")
