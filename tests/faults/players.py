"""Players who go on whatever happens, and remember what they sent and what was acknowledged."""

import asyncio
import json
from collections import defaultdict
from contextlib import suppress
from random import Random

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.harness.cookies import CSRF_COOKIE, SESSION_COOKIE
from tests.harness.regions import PatchedPage, is_push
from tests.harness.visitor import attribute, offered

# As static/site/connection.js has them.
SILENCE_SECONDS, LONGEST_PAUSE = 8, 2
CSRF_TOKEN = "x" * 32


class Player:
    def __init__(self, url, http, thinking_seconds):
        self.url, self.http, self.thinking_seconds = url, http, thinking_seconds
        self.match_id, self.version, self.random = None, -1, Random()
        # By match: the seat, and by entry of its log the move that was sent for it.
        self.seats, self.sent, self.acknowledged = {}, defaultdict(dict), defaultdict(dict)
        self.progress, self.complaints = 0, []

    def saw(self, seat, version):
        if version < self.version:
            self.complaints.append(f"{self.match_id} went back from {self.version} to {version}.")
        self.progress += version > self.version
        self.seats[self.match_id], self.version = seat, version

    async def decide(self, moves):
        """Always the same for one question, so a repeat is an attempt to store it twice."""
        await asyncio.sleep(self.thinking_seconds * self.random.uniform(0.5, 1.5))
        return self.sent[self.match_id].setdefault(self.version, self.random.choice(moves))

    def discrepancies(self, match_id, record):
        """How the stored log differs from what this player sent and was told."""
        stored = {
            number: entry
            for number, entry in enumerate(record.log)
            if entry.by == self.seats[match_id] and not entry.forced
        }
        for number, move in self.acknowledged[match_id].items():
            if number not in stored or stored[number].move != move:
                yield f"{match_id} lost entry {number}, {move}."
        for number, entry in stored.items():
            if self.sent[match_id].get(number) != entry.move or entry.stand_in:
                yield f"{match_id} has entry {number}, {entry.move}, which was not sent for it."

    async def ask(self, method, path, **options):
        """The answer, or None if the site says that it is reconnecting."""
        try:
            response = await self.http.request(method, self.url + path, **options)
        except httpx.TransportError as error:
            self.complaints.append(f"{path}: {error!r}")
            return None
        if response.status_code == 503 and "econnecting" in response.text:
            await asyncio.sleep(0.3)
            return None
        if response.status_code >= 400 and response.status_code != 409:
            self.complaints.append(f"{path}: {response.status_code} {response.text[:200]}")
            await asyncio.sleep(1)
        return response


class Page(Player):
    """A person at Mana Mana, who moves over the socket and asks for a rematch at the end."""

    def __init__(self, *arguments, match_id, session):
        super().__init__(*arguments)
        self.match_id, self.socket, self.failures = match_id, None, 0
        cookies = f"{SESSION_COOKIE}={session}; {CSRF_COOKIE}={CSRF_TOKEN}"
        self.headers = {"Origin": self.url, "Cookie": cookies, "X-CSRFToken": CSRF_TOKEN}

    async def run(self):
        while True:
            with suppress(OSError, WebSocketException):
                await self._sit()
                await self._ask_for_rematch()
            pause = min(0.25 * 2**self.failures, LONGEST_PAUSE)
            self.failures += 1
            await asyncio.sleep(pause * self.random.uniform(0.5, 1.5))

    async def _sit(self):
        url = f"ws{self.url[4:]}/t/{self.match_id}/socket"
        options = {"proxy": None, "open_timeout": SILENCE_SECONDS, "close_timeout": 0}
        async with connect(url, additional_headers=self.headers, **options) as self.socket:
            self.failures, tried, page = 0, None, PatchedPage()
            while True:
                async with asyncio.timeout(SILENCE_SECONDS):
                    message = await self.socket.recv()
                if message.startswith("{"):
                    await self.socket.send(message.replace("ping", "pong"))
                elif is_push(message) and attribute(message := page.patch(message), "data-seat"):
                    self._see(message)
                    if attribute(message, "data-status") == "finished":
                        return
                    if (moves := offered(message)) and tried != self.version:
                        move, tried = await self.decide([m["move"] for m in moves]), self.version
                        await self.socket.send(json.dumps({**moves[0], "move": move}))

    def _see(self, html):
        self.saw(int(attribute(html, "data-seat")), int(attribute(html, "data-version")))
        sent = self.sent[self.match_id]
        self.acknowledged[self.match_id] |= {n: m for n, m in sent.items() if n < self.version}

    async def _ask_for_rematch(self):
        response = await self.ask("POST", f"/t/{self.match_id}/rematch/", headers=self.headers)
        if response is not None and response.is_redirect:
            await self.ask("GET", response.headers["location"], headers=self.headers)
            self.match_id, self.version = response.headers["location"].split("/")[2], -1
            self.progress += 1


class Program(Player):
    """Plays Battle Royale against a bot, by requests. A 200 is its acknowledgement."""

    def __init__(self, *arguments, token):
        super().__init__(*arguments)
        self.headers = {"Authorization": f"Bearer {token}"}

    async def run(self):
        while True:
            setup = {"game": "battle-royale", "seats": 2, "bots": 1, "turn_seconds": 600}
            if match := await self._call("POST", "", setup):
                self.match_id, self.version = match["id"], -1
                await self._play()

    async def _play(self):
        while True:
            if not (match := await self._call("GET", f"/{self.match_id}")):
                continue
            self.saw(match["seat"], match["version"])
            if match["status"] != "playing":
                return
            if not match["legal"]:
                await asyncio.sleep(0.5)
                continue
            fields = {"move": await self.decide(match["legal"]), "prompt": match["prompt"]}
            if await self._call("POST", f"/{self.match_id}/moves", fields):
                self.acknowledged[self.match_id][self.version] = fields["move"]

    async def _call(self, method, path, body=None):
        response = await self.ask(method, f"/api/v1/matches{path}", headers=self.headers, json=body)
        return response.json() if response is not None and response.is_success else None


class Passerby(Player):
    """Loads the front page again and again, and complains of any error page."""

    async def run(self):
        while True:
            self.progress += await self.ask("GET", "/") is not None
            await asyncio.sleep(0.5)
