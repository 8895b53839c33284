"""Tafel as a contender. Its seats are pages, which get HTML, or programs, which get JSON."""

import json
import re
from contextlib import contextmanager
from itertools import cycle

import msgspec

from tests.bench.load.driver import SEATS, Seat
from tests.bench.sites import running_site
from tests.harness.cookies import SESSION_COOKIE
from tests.harness.programs import free_port
from tests.harness.visitor import offered

VERSION = re.compile(r'data-version="(\d+)"')
TOKENS = """
from accounts.tokens import issue_token
from games.matches.models import Seat
for match_id in {}:
    for seat in Seat.objects.filter(match=match_id).order_by("position"):
        print(issue_token(seat.user))
"""


class Page(Seat):
    # The deal.
    entries_before = 1

    async def hear(self, message):
        if message.startswith("{"):
            await self.socket.send(message.replace("ping", "pong"))
        elif version := VERSION.search(message):
            self.saw(int(version[1]) - self.entries_before, message)
        else:
            self.refused(message)

    def refused(self, message):
        print(f"A move was refused: {message}")

    def choose(self, random):
        # The push that brings a turn holds all of its moves, since they are new on the page.
        moves = offered(self.latest)
        return json.dumps(random.choice(moves)) if moves else None


class Program(Seat):
    async def hear(self, message):
        document = msgspec.json.decode(message)
        if "ping" in document:
            await self.socket.send(json.dumps({"pong": document["ping"]}))
        elif "version" in document:
            self.saw(document["version"] - Page.entries_before, document)
        else:
            print(f"A move was refused: {message}")

    def choose(self, random):
        legal, prompt = self.latest["legal"], self.latest["prompt"]
        return json.dumps({"move": random.choice(legal), "prompt": prompt}) if legal else None


class Tafel:
    def __init__(self, site, urls):
        self.site, self.urls = site, urls
        self.web_ids = [process.pid for process in site.processes if "serve" in process.args]
        self.process_ids = [p.pid for p in site.processes] + [s.pid for s in site.servers]

    def tables(self, count):
        """All of a table's sockets go to one process, as deploy/Caddyfile sends them."""
        return [
            [self._page(self.urls[number % len(self.urls)], match_id, key) for key in sessions]
            for number, (match_id, sessions) in enumerate(self.site.tables(count, SEATS))
        ]

    def streams(self, count):
        """The same for programs, on the API's stream."""
        match_ids = [match_id for match_id, _sessions in self.site.tables(count, SEATS)]
        tokens = iter(self.site.shell(TOKENS.format(match_ids)).split())
        return [
            [self._program(url, match_id, next(tokens)) for _ in range(SEATS)]
            for url, match_id in zip(cycle(self.urls), match_ids)
        ]

    def _program(self, url, match_id, token):
        headers = {"Authorization": f"Bearer {token}"}
        return Program(f"ws{url[4:]}/api/v1/matches/{match_id}/stream", headers)

    def _page(self, url, match_id, session):
        headers = {"Origin": url, "Cookie": f"{SESSION_COOKIE}={session}"}
        return Page(f"ws{url[4:]}/t/{match_id}/socket", headers)


@contextmanager
def embedded():
    with running_site() as site:
        yield Tafel(site, [site.url])


@contextmanager
def in_production():
    with running_site(production=True) as site:
        yield Tafel(site, [site.url, site.serve(free_port())])
