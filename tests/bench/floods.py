"""Five races of six seats: undisturbed, beside a busy chat, and beside a flood of pages.

A slap is timed until every seat has the next card. A passer-by loads the front page all the while.
"""

import asyncio
import json
import math
import time
from contextlib import AsyncExitStack, suppress
from itertools import count, cycle
from statistics import median

import httpx
from websockets.asyncio.client import connect

from tests.bench.sites import percentile, running_site
from tests.bench.thinking import Timed, slap
from tests.harness.programs import Missing
from tests.harness.visitor import Program, Visitor, attribute

RACES, SEATS = 5, 6
SECONDS_TO_SETTLE, SECONDS_A_SPELL = 4, 16
SECONDS_BETWEEN_SLAPS = 0.3
# A slap that takes longer is counted as taking this long.
STUCK_SECONDS = 10
SPECTATORS, SECONDS_BETWEEN_LINES, EARLIER_LINES = 30, 10, 100
FLOODERS = 200
PANEL = {"HX-Request": "true"}


class Spectator:
    """Does what static/site/chat.js does, with the chat open."""

    def __init__(self, url, http, match_id):
        self.url, self.http, self.table = url, http, f"/t/{match_id}/"
        visitor = Visitor(url)
        visitor.post(f"{self.table}chat/", phrase="hello")
        self.token = attribute(visitor.get("/").text, 'name="csrfmiddlewaretoken" value')
        self.headers = visitor.socket_headers | PANEL
        self.last, self.digest, self.news = 0, None, asyncio.Queue()

    async def listen(self):
        address = f"ws{self.url[4:]}{self.table}socket"
        async with connect(address, additional_headers=self.headers, proxy=None) as socket:
            self.news.put_nowait({"chat": True})
            async for text in socket:
                if text.startswith('{"ping"'):
                    await socket.send(text.replace("ping", "pong"))
                elif text.startswith("{"):
                    self.news.put_nowait(json.loads(text))

    async def talk(self, delay):
        await asyncio.sleep(delay)
        for number in count():
            self.news.put_nowait({"say": f"What a race, part {number}"})
            await asyncio.sleep(SECONDS_BETWEEN_LINES)

    async def keep_up(self, answered):
        waiting = {}
        while news := await self.news.get():
            if line := news.get("line"):
                waiting[line["before"]] = line
                overdue = {"overdue": line["id"]}
                asyncio.get_running_loop().call_later(1.5, self.news.put_nowait, overdue)
            while next_line := waiting.pop(self.digest, None):
                self.last, self.digest = next_line["id"], next_line["after"]
            if line or news.get("overdue", self.last + 1) <= self.last:
                continue
            said = "say" in news and {"text": news["say"], "csrfmiddlewaretoken": self.token}
            method, address = "POST" if said else "GET", f"{self.url}{self.table}chat/"
            answer = await self.http.request(
                method, address, data=said or None, headers=self.headers
            )
            answered.append(answer.status_code)
            self.last = int(attribute(answer.text, "data-last") or 0)
            self.digest = attribute(answer.text, "data-digest")


def undisturbed(site, http, match_id, answered):
    return []


def busy_chat(site, http, match_id, answered):
    spectators = [Spectator(site.url, http, match_id) for _ in range(SPECTATORS)]
    site.shell(
        "from games.models import Message\n"
        f"said = Message.objects.filter(match={match_id!r})\n"
        "line = said.values('match_id', 'room', 'author_id')[0]\n"
        f"Message.objects.bulk_create(Message(**line, text=n) for n in range({EARLIER_LINES}))"
    )
    return [
        work
        for number, one in enumerate(spectators)
        for work in (
            one.listen(),
            one.keep_up(answered),
            one.talk(number * SECONDS_BETWEEN_LINES / SPECTATORS),
        )
    ]


def flood_of_pages(site, http, match_id, answered):
    async def flood():
        reader, writer = await asyncio.open_connection("127.0.0.1", site.port)
        try:
            for path in cycle(["/", f"/t/{match_id}/", f"/t/{match_id}/replay/"]):
                writer.write(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
                head = (await reader.readuntil(b"\r\n\r\n")).lower()
                await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
                answered.append(int(head.split()[1]))
        finally:
            writer.close()

    return [flood() for _ in range(FLOODERS)]


async def race(racers, slaps):
    ends_at = time.monotonic() + SECONDS_A_SPELL
    while time.monotonic() < ends_at:
        try:
            slaps += filter(None, [await asyncio.wait_for(slap(racers), STUCK_SECONDS)])
        except TimeoutError:
            slaps.append(1000 * STUCK_SECONDS)
        await asyncio.sleep(SECONDS_BETWEEN_SLAPS)


async def pass_by(site, http, pages):
    while True:
        started = time.perf_counter()
        await http.get(site.url, headers={"Cookie": "time_zone=UTC"})
        pages.append(1000 * (time.perf_counter() - started))
        await asyncio.sleep(0.5)


def new_race(site, tokens):
    match_id = Program(site.url, tokens[0]).create("manga-manga", SEATS)["id"]
    for token in tokens[1:]:
        Program(site.url, token).join(match_id)
    return match_id


async def spell(site, tokens, disturbance):
    slaps, pages, answered = [], [], []
    races = {new_race(site, own): own for own in (tokens[n::RACES] for n in range(RACES))}
    async with AsyncExitStack() as connected:
        options = {"trust_env": False, "verify": False, "timeout": None}
        http = await connected.enter_async_context(httpx.AsyncClient(**options))
        beside = disturbance(site, http, next(iter(races)), answered)
        tables = [
            [await connected.enter_async_context(Timed(site.url, token, match_id)) for token in own]
            for match_id, own in races.items()
        ]
        others = asyncio.gather(pass_by(site, http, pages), *beside)
        await asyncio.sleep(SECONDS_TO_SETTLE)
        del pages[:], answered[:]
        await asyncio.gather(*(race(racers, slaps) for racers in tables))
        others.cancel()
        with suppress(asyncio.CancelledError):
            await others
    outage = site.shell(
        "from games.models import Match\n"
        f"print(max(m.downtime for m in Match.objects.filter(pk__in={[*races]})).total_seconds())"
    )
    refused = sum(status != 200 for status in answered)
    return (
        f"{percentile(slaps, 50):8.0f}{percentile(slaps, 95):7.0f}{max(slaps):7.0f}{len(slaps):7}"
        f"{float(outage):8.1f}{median(pages or [math.inf]):11.0f}{len(answered):10}{refused:9}"
    )


def measure(name, production):
    with running_site(production) as site:
        tokens = site.tokens(*(f"racer{number}" for number in range(RACES * SEATS)))
        for disturbance in (undisturbed, busy_chat, flood_of_pages):
            figures = asyncio.run(spell(site, tokens, disturbance))
            print(f"{name:<22}{disturbance.__name__:<15}{figures}", flush=True)


def run():
    headings = "  median   95th  worst  cards  down s  passer-by  requests  refused"
    print(f"{__doc__}\n{'ms':<37}{headings}")
    measure("embedded", production=False)
    try:
        measure("PostgreSQL and Redis", production=True)
    except Missing as missing:
        print(f"Skipped: {missing}")
