"""Tafel as a contender. Its seats are logged-in pages, which get the table as HTML."""

import json
import re
from contextlib import contextmanager

from tests.bench.load.driver import SEATS, Seat
from tests.bench.sites import running_site
from tests.harness.cookies import SESSION_COOKIE
from tests.harness.programs import free_port
from tests.harness.visitor import offered

VERSION = re.compile(r'data-version="(\d+)"')


class Page(Seat):
    # The deal.
    entries_before = 1

    async def hear(self, message):
        if message.startswith("{"):
            await self.socket.send(message.replace("ping", "pong"))
        elif version := VERSION.search(message):
            self.saw(int(version[1]) - self.entries_before, message)
        else:
            print(f"A move was refused: {message}")

    def choose(self, random):
        moves = offered(self.latest)
        return json.dumps(random.choice(moves)) if moves else None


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
