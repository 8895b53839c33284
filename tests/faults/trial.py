"""Faults one after another under load, and then an audit of everything that was played."""

import asyncio
import time
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from typing import NamedTuple

import httpx

from games.engine.reader import read_record
from tests.faults import players as kinds
from tests.faults.racers import Racer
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


def company(stage, http, tables, thinking_seconds):
    """Half of the tables have three people, and half have two and a bot. One more is a race."""
    common = (stage.url, http, thinking_seconds)
    seated = [
        table
        for people in (2, 3)
        for table in stage.site.tables(tables // 2, people, seats=3, turn_seconds=None)
    ]
    first, second = stage.site.tokens("left", "right")
    host = Racer(*common, token=first)
    return [
        *(
            kinds.Page(*common, match_id=match, session=key)
            for match, keys in seated
            for key in keys
        ),
        *(kinds.Program(*common, token=token) for token in stage.site.tokens("one", "two")),
        host,
        Racer(*common, token=second, host=host),
        kinds.Passerby(*common),
    ]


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
            # A race waits out a countdown after an outage, which is no slowness to recover.
            racers = [player for player in players if isinstance(player, Racer)]
            others = [player for player in players if player not in racers]
            recovery, _ = await asyncio.gather(everyone_goes_on(others), everyone_goes_on(racers))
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
    records = {path.name: read_record(path.read_bytes()) for path in folder.iterdir()}
    wrong = [complaint for player in players for complaint in player.complaints]
    for player in players:
        for match_id in player.seats:
            wrong += player.discrepancies(match_id, records[match_id])
    if (replayed := stage.site.run("replay", *folder.iterdir())).returncode:
        wrong.append(replayed.stdout + replayed.stderr)
    moves = sum(len(each) for player in players for each in player.acknowledged.values())
    return wrong, moves, len(records)
