"""A program at a race, on the API's socket."""

import asyncio
import json

from websockets.asyncio.client import connect


class Racer:
    """Keeps the newest match and every error, and answers pings after `pong_delay` seconds."""

    def __init__(self, url, token, match_id, pong_delay=0):
        self.address = f"ws{url[4:]}/api/v1/matches/{match_id}/stream"
        self.headers, self.pong_delay = {"Authorization": f"Bearer {token}"}, pong_delay
        self.match, self.errors, self.tasks = None, [], set()

    async def __aenter__(self):
        self.socket = await connect(self.address, additional_headers=self.headers, proxy=None)
        self.match = json.loads(await self.socket.recv())
        self.later(0, self._listen)
        return self

    async def __aexit__(self, *exception):
        for task in self.tasks:
            task.cancel()
        await self.socket.close()

    @property
    def top(self):
        view = self.match["view"]
        return view["round"]["top"] if view.get("phase") == "fight" else None

    @property
    def plays(self):
        return [move for move in self.match["legal"] if move.startswith("play")]

    async def send(self, move, prompt=None):
        await self.socket.send(json.dumps({"move": move, "prompt": prompt or self.match["prompt"]}))

    def later(self, seconds, call, *arguments):
        async def run():
            await asyncio.sleep(seconds)
            await call(*arguments)

        self.tasks.add(task := asyncio.create_task(run()))
        task.add_done_callback(self.tasks.discard)

    def saw_match(self):
        """For a subclass that acts by itself."""

    async def _listen(self):
        async for text in self.socket:
            message = json.loads(text)
            if "ping" in message:
                self.later(self.pong_delay, self.socket.send, json.dumps({"pong": message["ping"]}))
            elif "code" in message:
                self.errors.append(message)
            else:
                self.match = message
                self.saw_match()
