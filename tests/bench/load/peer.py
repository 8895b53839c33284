"""boardgame.io as a contender: two Node processes, each with its own tables."""

import json
import os
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

import httpx
import msgspec

from games.catalog.mana_mana.rules.cards import FULL_ROW, HAND_LIMIT
from tests.bench.load.driver import SEATS, Seat
from tests.harness import servers
from tests.harness.programs import eventually, find, free_port

PACKAGES = ["boardgame.io@0.50.2", "bgio-postgres@1.0.16"]
# Socket.IO's prefixes for joining the game's namespace, and for an event in it.
JOIN, EVENT = "40/mana-mana,", "42/mana-mana,"


class Client(Seat):
    """What boardgame.io's own client sends and receives."""

    def __init__(self, url, match_id, seat, credentials):
        super().__init__(f"ws{url[4:]}/socket.io/?EIO=4&transport=websocket")
        self.match_id, self.seat, self.credentials = match_id, str(seat), credentials

    async def hear(self, message):
        if message.startswith(EVENT):
            event, _match_id, document, *_ = msgspec.json.decode(message.removeprefix(EVENT))
            if event in {"sync", "update"}:
                state = document.get("state", document)
                self.saw(state["_stateID"], state)
        elif message.startswith(JOIN):
            sync = ["sync", self.match_id, self.seat, self.credentials, SEATS]
            await self.socket.send(EVENT + json.dumps(sync))
        else:
            await self.socket.send({"0": JOIN, "2": "3"}[message[0]])

    def choose(self, random):
        if "gameover" in self.latest["ctx"]:
            return None
        name, *arguments = random.choice(legal_moves(self.latest["G"], int(self.seat)))
        signed = {"playerID": self.seat, "credentials": self.credentials}
        action = {"type": "MAKE_MOVE", "payload": {"type": name, "args": arguments, **signed}}
        return EVENT + json.dumps(["update", action, self.moves_seen, self.match_id, self.seat])


def legal_moves(view, seat):
    own, display = view["players"][seat], view["display"]
    most = min(own["mana"] + 1, HAND_LIMIT - len(own["hand"]))
    moves = [
        ("take", colour, count + 1)
        for colour in dict.fromkeys(display)
        for count in range(min(most, display.count(colour)))
    ]
    for colour in dict.fromkeys(own["hand"]):
        for at, owner in enumerate(view["players"]):
            length = owner["rows"].get(colour, 0)
            if (length == 0) == (at == seat):
                room = min(FULL_ROW - length, own["hand"].count(colour))
                moves += [("lay", colour, count + 1, at) for count in range(room)]
    return moves or [("pass",)]


class Peer:
    def __init__(self):
        self.urls, self.web_ids, self.process_ids = [], [], []

    def serve(self, running, database_url):
        port, node = free_port(), find("Node.js", "node")
        process = subprocess.Popen(
            [node, "peer.cjs", str(port), database_url],
            cwd=installed().name,
            env={**os.environ, "NODE_ENV": "production"},
        )
        running.callback(process.wait)
        running.callback(process.kill)
        url = f"http://127.0.0.1:{port}"

        def answers():
            with suppress(httpx.TransportError):
                return httpx.get(f"{url}/games", trust_env=False).is_success

        eventually(answers)
        self.urls.append(url)
        self.web_ids.append(process.pid)
        self.process_ids.append(process.pid)

    def tables(self, count):
        with httpx.Client(trust_env=False, verify=False) as http:
            return [_table(http, self.urls[number % len(self.urls)]) for number in range(count)]


def _table(http, url):
    lobby = f"{url}/games/mana-mana"
    match_id = http.post(f"{lobby}/create", json={"numPlayers": SEATS}).json()["matchID"]
    joined = [
        http.post(f"{lobby}/{match_id}/join", json={"playerName": f"Player {seat}"}).json()
        for seat in range(SEATS)
    ]
    return [Client(url, match_id, each["playerID"], each["playerCredentials"]) for each in joined]


@cache
def installed():
    folder = tempfile.TemporaryDirectory(prefix="tafel-peer-")
    install = [find("Node.js", "npm"), "install", "--silent", "--ignore-scripts", *PACKAGES]
    subprocess.run([*install, "--prefix", folder.name], check=True)
    shutil.copy(Path(__file__).with_name("peer.cjs"), folder.name)
    return folder


@contextmanager
def in_memory():
    with ExitStack() as running:
        peer = Peer()
        for _ in range(2):
            peer.serve(running, "")
        yield peer


@contextmanager
def on_postgresql():
    with ExitStack() as running:
        peer, server = Peer(), running.enter_context(servers.postgresql())
        peer.process_ids.append(server.pid)
        database_url = server.new_database()
        for _ in range(2):
            peer.serve(running, database_url)
        yield peer
