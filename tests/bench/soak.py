"""Forty minutes of play, rematches, page loads and reconnections, in each way of running."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import psutil
import psycopg

from tests.bench.load.driver import family
from tests.faults.injections import everybody_reconnects
from tests.faults.stage import staged
from tests.faults.trial import audit, playing

MINUTES = 40
TABLES = 8


def megabytes(stage, command):
    parents = [process.pid for process in stage.site.processes if command in process.args]
    return sum(process.memory_info().rss for process in family(parents)) / 1e6


def connections(stage):
    if not stage.production:
        files = psutil.Process(stage.site.processes[0].pid).open_files()
        return sum(file.path.endswith("-wal") for file in files)
    with psycopg.connect(stage.postgresql.url()) as connection:
        query = "SELECT count(*) FROM pg_stat_activity WHERE datname LIKE 'site%'"
        return connection.execute(query).fetchone()[0]


async def soak(stage):
    lines = []
    async with playing(stage, TABLES, thinking_seconds=0.5) as (players, _watchman):
        for minute in range(1, MINUTES + 1):
            everybody_reconnects(stage, players, 0)
            await asyncio.sleep(60)
            sizes = "".join(
                f"{megabytes(stage, name):10.0f}" for name in ("serve", "worker", "beat")
            )
            lines.append(f"{minute:6}{sizes}{connections(stage):13}")
    return lines, players


def trial(production):
    with staged(production) as stage:
        lines, players = asyncio.run(soak(stage))
        wrong, moves, records = audit(stage, players)
    name = "PostgreSQL and Redis" if production else "embedded"
    headings = f"\n{name}: {moves} moves, {records} records\nminute    web MB worker MB   beat MB"
    print(f"{headings}  connections", *lines, *wrong, sep="\n", flush=True)


def run():
    print(__doc__)
    with ThreadPoolExecutor() as threads:
        list(threads.map(trial, (False, True)))
