"""Four-seat Mana Mana. Latency is in ms, from sending a move to the last seat having it."""

import asyncio
import time
from statistics import median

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
from tests.bench.sites import chosen, percentile
from tests.harness.programs import Missing

PEER = "boardgame.io, PostgreSQL"
THEIRS = {PEER: peer.on_postgresql}
OURS = {
    "Tafel, embedded": tafel.embedded,
    "Tafel, PostgreSQL and Redis": tafel.in_production,
}
# These two store nothing.
BOUNDS = {"boardgame.io, in memory": peer.in_memory, "bare ASGI broadcast": floor.broadcast}
QUIET_MATCHES = 4
# Long enough for the peer to store one move before the next arrives.
REST_SECONDS = 0.02
WARM_UP_TABLES, BUSY_TABLES = 16, 32
CROWD_TABLES, CROWD_RATE, CROWD_SECONDS = 500, 100, 20
WIDTH = 34
MOVES_HEADINGS = f"""
{"":{WIDTH}}{"one table":>20}{f"{BUSY_TABLES} tables, flat out":>20}
{"":{WIDTH}}    median      99th   moves/s  CPU/move"""
CROWD_HEADINGS = f"""
{"2,000 sockets, 100 moves/s":{WIDTH}}    median      99th  CPU/move KB/socket"""


async def one_table(seats):
    async with seated(seats) as tables:
        samples = [sample for table in tables for sample in await table.play_out(REST_SECONDS)]
    return median(samples), percentile(samples, 99)


async def saturation(contender, seats):
    """Moves a second, and the CPU milliseconds a move of all the server's processes."""
    async with seated(seats) as tables:
        started, spent = time.perf_counter(), cpu_seconds(contender.process_ids)
        moves = sum(map(len, await asyncio.gather(*(table.play_out() for table in tables))))
        seconds, spent = time.perf_counter() - started, cpu_seconds(contender.process_ids) - spent
    return moves / seconds, 1000 * spent / moves


async def in_a_crowd(contender, count=CROWD_TABLES):
    """Latencies, CPU, and the KB that a socket holds once every table has had its moves."""
    seats = contender.tables(count)
    before = resident_bytes(contender.web_ids)
    async with seated(seats) as tables:
        spent = cpu_seconds(contender.process_ids)
        samples = await at_a_steady_rate(tables, CROWD_RATE, CROWD_SECONDS)
        spent = cpu_seconds(contender.process_ids) - spent
        memory = (resident_bytes(contender.web_ids) - before) / (SEATS * count)
    return median(samples), percentile(samples, 99), 1000 * spent / len(samples), memory / 1000


def alone_and_flat_out(contender, tables):
    quiet = tables(QUIET_MATCHES)
    # The matches that have just ended are still being archived.
    time.sleep(2)
    return *uvloop.run(one_table(quiet)), *uvloop.run(saturation(contender, tables(BUSY_TABLES)))


def started(contenders):
    for name, running in contenders.items():
        try:
            with running() as contender:
                # Once for nothing, to warm up Node's compiler and Tafel's caches of HTML.
                uvloop.run(saturation(contender, contender.tables(WARM_UP_TABLES)))
                yield name, contender
        except Missing as missing:
            print(f"{name:<{WIDTH}}Skipped: {missing}")


def show(name, figures, digits=1):
    print(f"{name:<{WIDTH}}" + "".join(f"{each:10.{digits}f}" for each in figures), flush=True)


def moves(contenders):
    print(MOVES_HEADINGS)
    rows = {}
    for name, contender in started(contenders):
        kinds = {name: contender.tables}
        if isinstance(contender, tafel.Tafel):
            kinds[f"{name}, JSON"] = contender.streams
        for row, tables in kinds.items():
            rows[row] = alone_and_flat_out(contender, tables)
            show(row, rows[row])
    if theirs := rows.pop(PEER, None):
        print(f"As a multiple of {PEER}:")
        for row, ours in rows.items():
            show(row, [one / other for one, other in zip(ours, theirs, strict=True)], digits=2)


def crowd(contenders):
    print(CROWD_HEADINGS)
    for name, contender in started(contenders):
        try:
            show(name, uvloop.run(in_a_crowd(contender)))
        except TimeoutError:
            print(f"{name:<{WIDTH}}A move took over {PATIENCE} s.")


PARTS = {
    "moves": lambda: moves(THEIRS | OURS),
    "crowd": lambda: crowd(OURS),
    "their_crowd": lambda: crowd(THEIRS),
    "bounds": lambda: moves(BOUNDS),
}


def run(*parts):
    print(__doc__)
    for part in chosen(parts, PARTS):
        part()
