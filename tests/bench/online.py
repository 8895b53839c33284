"""What the people who are online cost: two embedded sites, of 20 and of 2,000, take turns.

Those people have a page such as the rules open. A visit is one more person who comes and goes,
and its CPU time is what the server uses beyond an equally long spell without visits.
"""

import asyncio
import resource
import time
from contextlib import ExitStack, suppress
from statistics import median

import httpx
import uvloop
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.bench.load import tafel
from tests.bench.load.driver import PATIENCE, cpu_seconds, seated
from tests.bench.sites import percentile
from tests.harness.cookies import CSRF_COOKIE, SESSION_COOKIE

SIZES = (20, 2000)
ROUNDS = 3
VISITS, VISITS_A_SECOND = 80, 20
# The last visitor stays for a second, and counts as gone five seconds after leaving.
SPELL_SECONDS = VISITS / VISITS_A_SECOND + 7.5
TABLES_A_ROUND, REST_SECONDS = 2, 0.02
PAGES_A_ROUND = 5
ACCOUNTS = """
from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from tests.bench.crowd import people
for user in people({}):
    session = SessionStore()
    session[auth.SESSION_KEY] = str(user.pk)
    session[auth.BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[0]
    session[auth.HASH_SESSION_KEY] = user.get_session_auth_hash()
    session.create()
    print(session.session_key)
"""
FIGURES = {
    "a visit, CPU ms": ("visit", median),
    "doing nothing, CPU ms a second": ("idle", median),
    "a move, median ms": ("move", median),
    "a move, 95th ms": ("move", lambda samples: percentile(samples, 95)),
    "a move, 99th ms": ("move", lambda samples: percentile(samples, 99)),
    "the front page, ms": ("front", median),
    "a challenge until its alert, ms": ("challenge", median),
}


class Reader:
    """A page that is open only for alerts."""

    def __init__(self, url, session):
        self.url, self.headers = url, {"Origin": url, "Cookie": f"{SESSION_COOKIE}={session}"}
        self.alerted = asyncio.Event()

    async def open(self):
        options = {"proxy": None, "ping_interval": None, "open_timeout": PATIENCE}
        address = f"ws{self.url[4:]}/alerts/socket"
        self.socket = await connect(address, additional_headers=self.headers, **options)
        await self.socket.recv()
        self.reading = asyncio.create_task(self._read())

    async def _read(self):
        with suppress(ConnectionClosed):
            async for message in self.socket:
                if "invites you" in message:
                    self.alerted.set()


class Crowd:
    def __init__(self, contender, size):
        self.contender, self.url = contender, contender.site.url
        sessions = contender.site.shell(ACCOUNTS.format(size + VISITS)).split()
        readers = [Reader(self.url, session) for session in sessions]
        self.readers, self.visitors = readers[:size], readers[size:]
        self.tables = contender.tables(ROUNDS * TABLES_A_ROUND)
        self.samples = {kind: [] for kind, _summary in FIGURES.values()}

    async def round(self):
        idle, busy = await self.cpu_of_a_spell([]), await self.cpu_of_a_spell(self.visitors)
        self.samples["idle"].append(idle / SPELL_SECONDS)
        self.samples["visit"].append((busy - idle) / VISITS)
        async with seated([self.tables.pop() for _ in range(TABLES_A_ROUND)]) as tables:
            for table in tables:
                self.samples["move"] += await table.play_out(REST_SECONDS)
        await self.use_pages()

    async def cpu_of_a_spell(self, visitors):
        started, spent = time.perf_counter(), cpu_seconds(self.contender.web_ids)
        stays = []
        for visitor in visitors:
            stays.append(asyncio.create_task(self.visit(visitor)))
            await asyncio.sleep(1 / VISITS_A_SECOND)
        await asyncio.gather(*stays)
        await asyncio.sleep(started + SPELL_SECONDS - time.perf_counter())
        return 1000 * (cpu_seconds(self.contender.web_ids) - spent)

    async def visit(self, visitor):
        await visitor.open()
        await asyncio.sleep(1)
        await visitor.socket.close()

    async def use_pages(self):
        token = "t" * 32
        cookies = f"{self.visitors[0].headers['Cookie']}; {CSRF_COOKIE}={token}"
        async with httpx.AsyncClient(base_url=self.url, trust_env=False, timeout=PATIENCE) as http:
            http.headers["Cookie"] = cookies
            for _ in range(PAGES_A_ROUND):
                started = time.perf_counter()
                assert "more players are online" in (await http.get("/")).text
                self.samples["front"].append(1000 * (time.perf_counter() - started))
                number = len(self.samples["challenge"])
                fields = {"to": f"Player {number}", "turn_seconds": 120, "send": "now"}
                fields |= {"starting_card": "false", "csrfmiddlewaretoken": token}
                started = time.perf_counter()
                sent = await http.post("/challenge/", data=fields)
                assert sent.status_code == 302, sent.text
                await asyncio.wait_for(self.readers[number].alerted.wait(), PATIENCE)
                self.samples["challenge"].append(1000 * (time.perf_counter() - started))


async def measure(crowds):
    for crowd in crowds:
        for reader in crowd.readers:
            await reader.open()
    for crowd in crowds * ROUNDS:
        await crowd.round()
    readers = [reader for crowd in crowds for reader in crowd.readers]
    assert not any(reader.reading.done() for reader in readers), "A page lost its socket."
    await asyncio.gather(*(reader.socket.close() for reader in readers))


def run():
    _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    with ExitStack() as running:
        crowds = [Crowd(running.enter_context(tafel.embedded()), size) for size in SIZES]
        uvloop.run(measure(crowds))
    print(f"{__doc__}\n{'online':34}" + "".join(f"{size:10,}" for size in SIZES))
    for name, (kind, summary) in FIGURES.items():
        print(f"{name:34}" + "".join(f"{summary(crowd.samples[kind]):10.1f}" for crowd in crowds))
