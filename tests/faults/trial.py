"""Faults one after another under load, and then an audit of everything that was played."""

import asyncio
import json
import time
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from typing import NamedTuple

import httpx

from tests.faults.players import company
from tests.harness.programs import eventually
from tests.harness.visitor import Program

STUCK_SECONDS = 60
PROBE_SECONDS = 0.2


class Outcome(NamedTuple):
    fault: str
    # While no web process was ready, what a running clock got back, and until all played again.
    outage: float
    given_back: float
    recovery: float


class Watchman:
    """Times how long the site is away, and keeps a clock running to see what that costs."""

    def __init__(self, stage, http):
        self.stage, self.http, self.away = stage, http, 0
        self.program = Program(stage.url, *stage.site.tokens("watchman"))
        match_id = self.program.create(bots=2, turn_seconds=3600)["id"]
        self.match_id = eventually(lambda: self.program.match(match_id)["legal"] and match_id)

    def deadline(self):
        match = eventually(lambda: "id" in (match := self.program.match(self.match_id)) and match)
        return datetime.fromisoformat(match["deadline"]).timestamp()

    async def run(self):
        while True:
            started = time.monotonic()
            ready = any([await self._is_ready(port) for port in self.stage.ports])
            await asyncio.sleep(PROBE_SECONDS)
            self.away += 0 if ready else time.monotonic() - started

    async def _is_ready(self, port):
        with suppress(httpx.TransportError):
            return (await self.http.get(f"http://127.0.0.1:{port}/readyz", timeout=1)).is_success
        return False


@asynccontextmanager
async def playing(stage, tables, thinking_seconds):
    options = {"trust_env": False, "verify": False, "timeout": STUCK_SECONDS}
    async with httpx.AsyncClient(**options) as http:
        players, watchman = company(stage, http, tables, thinking_seconds), Watchman(stage, http)
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(each.run()) for each in (*players, watchman)]
            await everyone_goes_on(players)
            yield players, watchman
            # A cancellation that meets a timeout or a closing socket can be swallowed.
            while [task for task in tasks if task.cancel()]:  # noqa: ASYNC110
                await asyncio.sleep(0.1)


async def everyone_goes_on(players):
    """The seconds until each has seen two changes, since the first may be old news."""
    started, before = time.monotonic(), [player.progress for player in players]
    while stuck := [p for p, was in zip(players, before, strict=True) if p.progress < was + 2]:
        assert time.monotonic() - started < STUCK_SECONDS, [
            (type(player).__name__, player.match_id, player.complaints) for player in stuck
        ]
        await asyncio.sleep(0.05)
    return time.monotonic() - started


async def endure(stage, faults, tables, report=lambda outcome: None):
    """`faults` are pairs of an injection and its seconds. Gives the outcomes and the players."""
    outcomes = []
    async with playing(stage, tables, thinking_seconds=0.4) as (players, watchman):
        for inject, seconds in faults:
            away, deadline = watchman.away, await asyncio.to_thread(watchman.deadline)
            await asyncio.to_thread(inject, stage, players, seconds)
            recovery = await everyone_goes_on(players)
            given_back = await asyncio.to_thread(watchman.deadline) - deadline
            outcomes.append(Outcome(inject.__name__, watchman.away - away, given_back, recovery))
            report(outcomes[-1])
    return outcomes, players


def audit(stage, players):
    """Everything that is wrong, and the counts of acknowledged moves and of records."""
    folder = stage.site.folder / "records"
    folder.mkdir()
    stage.site.shell(
        "from pathlib import Path\n"
        "from games.engine.record import write_record\n"
        "from games.matches.store.records import record_of\n"
        "from games.matches.store.loaded_match import LoadedMatch, Match\n"
        "for key in Match.objects.exclude(started_at=None).values_list('pk', flat=True):\n"
        "    Path('records', key).write_bytes(write_record(record_of(LoadedMatch.load(key))))"
    )
    logs = {path.name: json.loads(path.read_text())["log"] for path in folder.iterdir()}
    wrong = [complaint for player in players for complaint in player.complaints]
    for player in players:
        for match_id, seat in player.seats.items():
            wrong += _discrepancies(player, match_id, seat, logs[match_id])
    if (replayed := stage.site.run("replay", *folder.iterdir())).returncode:
        wrong.append(replayed.stdout + replayed.stderr)
    moves = sum(len(each) for player in players for each in player.acknowledged.values())
    return wrong, moves, len(logs)


def _discrepancies(player, match_id, seat, log):
    stored = {
        number: entry["move"]
        for number, entry in enumerate(log)
        if entry["by"] == seat and not entry.get("forced")
    }
    for number, move in player.acknowledged[match_id].items():
        if stored.get(number) != move:
            yield f"{match_id} lost entry {number}, {move}."
    for number, move in stored.items():
        if player.sent[match_id].get(number) != move or log[number].get("stand_in"):
            yield f"{match_id} has entry {number}, {move}, which was not sent for it."
