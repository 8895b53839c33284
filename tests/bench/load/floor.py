"""The floor: one uvicorn process that broadcasts the HTML of a match that Tafel played."""

import asyncio
import json
import os
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from itertools import count

from tests.bench.load import tafel
from tests.bench.load.driver import SEATS, seated
from tests.harness.site import ROOT


class Listener(tafel.Page):
    def __init__(self, url, frames):
        super().__init__(url)
        self.frames = frames

    def choose(self, random):
        return str(self.moves_seen + 1) if self.moves_seen + 1 < self.frames else None


class Floor:
    def __init__(self, port, process_id, frames):
        self.url, self.frames, self.numbers = f"ws://127.0.0.1:{port}", frames, count()
        self.web_ids = self.process_ids = [process_id]

    def tables(self, many):
        urls = [f"{self.url}/{next(self.numbers)}" for _ in range(many)]
        return [[Listener(url, self.frames) for _ in range(SEATS)] for url in urls]


def pushes_of_a_match():
    """What the first seat is sent, from the whole table to the result."""
    with tafel.embedded() as site:
        return asyncio.run(_pushes(site.tables(1)))


async def _pushes(seats):
    async with seated(seats) as (table,):
        tables = [table.seats[0].latest]
        while await table.move():
            tables.append(table.seats[0].latest)
    return tables


@contextmanager
def broadcast():
    tables = pushes_of_a_match()
    with socket.create_server(("127.0.0.1", 0)) as listener, tempfile.NamedTemporaryFile() as file:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        file.write(json.dumps(tables).encode())
        file.flush()
        command = [
            *(sys.executable, "-m", "uvicorn", "tests.bench.load.broadcast:application"),
            *(f"--fd={listener.fileno()}", "--lifespan=off", "--log-level=error"),
            "--ws=config.websocket_protocol:WebSocketProtocol",
        ]
        environment = {**os.environ, "FRAMES": file.name}
        server = subprocess.Popen(command, cwd=ROOT, env=environment, pass_fds=[listener.fileno()])
        try:
            yield Floor(listener.getsockname()[1], server.pid, len(tables))
        finally:
            server.kill()
            server.wait()
