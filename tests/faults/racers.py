"""Players in a race, where a claim waits for its verdict and most are refused."""

import asyncio
import json
from collections import defaultdict
from contextlib import suppress

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from games.catalog import find_game
from games.engine.replay import states
from tests.faults.players import SILENCE_SECONDS, Program


class Racer(Program):
    """Races a rival and a bot at Manga Manga, on a stream. Whatever it is shown must be in the log.

    The racer without a `host` opens each match, and the other follows it there.
    """

    def __init__(self, *arguments, token, host=None):
        super().__init__(*arguments, token=token)
        self.host, self.socket = host, None
        # By match: each length of the log with the view that came for it, and each prompt's moves.
        self.shown, self.answers = defaultdict(list), defaultdict(set)

    async def run(self):
        setup = {"game": "manga-manga", "seats": 3, "bots": 1, "options": {"rounds": 3}}
        while True:
            if self.host:
                next_id = self.host.match_id
            else:
                next_id = (await self._call("POST", "", setup) or {}).get("id")
            if next_id in {None, self.match_id}:
                await asyncio.sleep(0.2)
                continue
            self.match_id, self.version = next_id, -1
            while not await self._race_to_the_end():  # noqa: ASYNC110
                await asyncio.sleep(self.random.uniform(0.2, 0.6))

    async def _race_to_the_end(self):
        url = f"ws{self.url[4:]}/api/v1/matches/{self.match_id}/stream"
        options = {"proxy": None, "open_timeout": SILENCE_SECONDS, "close_timeout": 0}
        with suppress(OSError, WebSocketException):
            async with connect(url, additional_headers=self.headers, **options) as self.socket:
                match = json.loads(await asyncio.wait_for(self.socket.recv(), SILENCE_SECONDS))
                while match["status"] in {"open", "playing"}:
                    self._see(match)
                    match = await self._next(match)
                self._see(match)
                return True
        return False

    async def _next(self, match):
        """Act until the match changes. A refused claim, as in a countdown, is thus sent again."""
        act_at = self._after_thinking()
        while True:
            try:
                async with asyncio.timeout_at(act_at):
                    message = json.loads(await self.socket.recv())
            except TimeoutError:
                await self._act(match)
                act_at = self._after_thinking()
                continue
            if "ping" in message:
                await self.socket.send(json.dumps({"pong": message["ping"]}))
            elif "view" in message:
                return message

    def _after_thinking(self):
        seconds = self.thinking_seconds * self.random.uniform(0.8, 1.2)
        return asyncio.get_running_loop().time() + seconds

    async def _act(self, match):
        if match["status"] == "open" and self.host:
            await self._call("POST", f"/{self.match_id}/join")
        elif match["legal"]:
            move = self.random.choice(match["legal"])
            self.answers[self.match_id].add((match["prompt"], move))
            await self.socket.send(json.dumps({"move": move, "prompt": match["prompt"]}))

    def _see(self, match):
        if match["seat"] is not None:
            self.saw(match["seat"], match["version"])
            self.shown[self.match_id].append((match["version"], match["view"]))

    def discrepancies(self, match_id, record):
        game, seat = find_game(record.game), self.seats[match_id]
        after = [None, *states(game, len(record.players), record.options, record.log)]
        for length, view in self.shown[match_id]:
            if length >= len(after) or view != as_json(game.view(after[length], seat)):
                yield f"{match_id} lost what was shown after {length} entries."
        for number, entry in enumerate(record.log):
            if entry.by != seat or entry.forced or entry.stand_in:
                continue
            if (game.prompt(after[number], seat), entry.move) not in self.answers[match_id]:
                yield f"{match_id} has entry {number}, {entry.move}, which was not sent for it."
            if number < self.shown[match_id][-1][0]:
                self.acknowledged[match_id][number] = entry.move


def as_json(view):
    return json.loads(msgspec.json.encode(view))
