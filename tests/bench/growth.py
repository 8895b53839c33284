"""A move's latency in ms on a small site, and on one with ten times as much of everything.

Both run at once and take turns to move, so that the machine's moods fall on both.
"""

import asyncio
from contextlib import AsyncExitStack, ExitStack

import uvloop

from tests.bench.load import tafel
from tests.bench.load.driver import seated
from tests.bench.sites import percentile
from tests.bench.speed import REST_SECONDS
from tests.harness.programs import Missing
from tests.harness.site import ROOT

TABLES, LOG_ENTRIES, ARCHIVED = 50, 100, 2000
MEASURED_TABLES, MOVES_EACH = 10, 30
FILL = f"""
import sys; sys.path.append({str(ROOT)!r})
from django.db.models import F
from games.models import Entry, Match
from tests.bench import crowd

everyone = crowd.people(200)
originals = [crowd.played_by_bots(everyone[:4])]
crowd.multiply(originals, lambda number, seats: crowd.seeded.sample(everyone, seats), {{archived}})
for match in Match.objects.filter(status="playing"):
    padding = range(1, 1 + {{entries}})
    fields = dict(match=match, actor="0", move="pass", at=match.started_at)
    Entry.objects.bulk_create(Entry(number=number, **fields) for number in padding)
Match.objects.filter(status="playing").update(log_length=F("log_length") + {{entries}})
crowd.analyse()
"""


def filled(contender, factor):
    """The logs are padded, so these matches are not played to their end."""
    tables, entries = contender.tables(factor * TABLES), factor * LOG_ENTRIES
    contender.site.shell(FILL.format(archived=factor * ARCHIVED, entries=entries))
    for seats in tables:
        for seat in seats:
            seat.entries_before += entries
    return tables


async def in_turns(sites):
    async with AsyncExitStack() as connected:
        sites = [await connected.enter_async_context(seated(tables)) for tables in sites]
        samples = [[] for _ in sites]
        for number in range(MEASURED_TABLES * MOVES_EACH):
            for tables, own in zip(sites, samples, strict=True):
                own.append(await tables[number // MOVES_EACH].move())
                await asyncio.sleep(REST_SECONDS)
    return samples


def spread(samples):
    return f"{percentile(samples, 50):8.1f}{percentile(samples, 99):8.1f}"


def run():
    print(f"{__doc__}\n{'':24}{'small':>16}{'ten times':>16}\n{'':24}{'  median    99th' * 2}")
    for name, way in (("embedded", tafel.embedded), ("PostgreSQL and Redis", tafel.in_production)):
        try:
            with ExitStack() as running:
                sites = [filled(running.enter_context(way()), factor) for factor in (1, 10)]
                print(f"{name:<24}{''.join(map(spread, uvloop.run(in_turns(sites))))}", flush=True)
        except Missing as missing:
            print(f"{name:<24}Skipped: {missing}")
