"""Plays four-seat Mana Mana over real sockets. Every contender is driven by this same code."""

import asyncio
import gc
import time
from contextlib import asynccontextmanager, suppress
from random import Random

import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

SEATS = 4
CONNECTING_AT_ONCE = 8
PATIENCE = 60


class CountingConnection(ClientConnection):
    bytes_received = 0

    def data_received(self, data):
        self.bytes_received += len(data)
        super().data_received(data)


class Seat:
    """One socket. A contender's subclass knows what is said over it."""

    def __init__(self, url, headers=None):
        self.url, self.headers = url, headers
        self.moves_seen, self.seen_at, self.latest = -1, 0, None
        self.changed, self.bytes_heard = asyncio.Event(), 0

    async def open(self):
        options = {"proxy": None, "ping_interval": None, "open_timeout": PATIENCE}
        options["create_connection"] = CountingConnection
        self.socket = await connect(self.url, additional_headers=self.headers, **options)
        self.reading = asyncio.create_task(self._read())
        await self.reach(0)

    async def reach(self, moves):
        async with asyncio.timeout(PATIENCE):
            while self.moves_seen < moves:
                self.changed.clear()
                await self.changed.wait()

    async def ask(self, message):
        """Send a move and wait for the next table, since a draft's step adds nothing to the log."""
        self.changed.clear()
        await self.socket.send(message)
        await self.changed.wait()

    def saw(self, moves, message):
        if moves > self.moves_seen:
            self.moves_seen, self.seen_at, self.latest = moves, time.perf_counter(), message
        self.changed.set()

    async def _read(self):
        with suppress(ConnectionClosed):
            async for message in self.socket:
                self.bytes_heard += len(message.encode())
                await self.hear(message)


class Table:
    def __init__(self, seats, seed):
        self.seats, self.random, self.played = seats, Random(seed), 0

    async def move(self):
        """The milliseconds until the last seat had a random move, or None after the end."""
        mover = self.seats[self.played % SEATS]
        if (message := mover.choose(self.random)) is None:
            return None
        self.played += 1
        started = time.perf_counter()
        await mover.socket.send(message)
        for seat in self.seats:
            await seat.reach(self.played)
        return 1000 * (max(seat.seen_at for seat in self.seats) - started)

    async def play_out(self, rest_seconds=0):
        samples = []
        while (milliseconds := await self.move()) is not None:
            samples.append(milliseconds)
            await asyncio.sleep(rest_seconds)
        return samples


@asynccontextmanager
async def seated(seats_of_tables):
    tables = [Table(seats, seed) for seed, seats in enumerate(seats_of_tables)]
    door = asyncio.Semaphore(CONNECTING_AT_ONCE)

    async def sit_down(table):
        async with door:
            for seat in table.seats:
                await seat.open()

    await asyncio.gather(*map(sit_down, tables))
    # News of who has arrived is still on its way.
    await asyncio.sleep(0.3)
    # The driver's own pauses must not count against a server.
    gc.disable()
    try:
        yield tables
    finally:
        gc.enable()
    await asyncio.gather(*(seat.socket.close() for table in tables for seat in table.seats))


async def at_a_steady_rate(tables, moves_a_second, seconds):
    """Open loop: a slow answer delays no other move, and waiting behind one is counted."""
    start = time.perf_counter()

    async def keep_time(place, table):
        samples = []
        for number in range(place, moves_a_second * seconds, len(tables)):
            late = time.perf_counter() - (start + number / moves_a_second)
            await asyncio.sleep(-late)
            samples.append(1000 * max(late, 0) + await table.move())
        return samples

    played = await asyncio.gather(*(keep_time(*each) for each in enumerate(tables)))
    return [sample for samples in played for sample in samples]


def family(process_ids):
    parents = list(map(psutil.Process, process_ids))
    return [process for parent in parents for process in (parent, *parent.children(True))]


def cpu_seconds(process_ids):
    total = 0
    for process in family(process_ids):
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total


def resident_bytes(process_ids):
    return sum(psutil.Process(process_id).memory_info().rss for process_id in process_ids)
