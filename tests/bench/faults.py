"""Faults under load, in each way of running."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, groupby, islice
from random import Random

from tests.faults import injections
from tests.faults.stage import can_make_a_small_disk, staged
from tests.faults.trial import audit, endure

FAULTS = 65
TABLES = 8
# The longest outlasts the patience of the sweep, of sockets, and of Celery's and psycopg's retries.
SECONDS = (0, 0, 1, 1, 2, 2, 3, 5, 12)
LONGEST_RECOVERY = 10
# A heartbeat places the start of an outage to within a second, and the probe adds its own.
UNSEEN_SECONDS = 1.5
HEADINGS = f"{'':28} times  longest outage  most time lost  slowest recovery"


def schedule(production, small_disk):
    kinds = [*injections.EITHER_WAY, *[injections.disk_full] * small_disk]
    kinds += injections.IN_PRODUCTION if production else []
    random = Random(1)
    faults = [(kind, random.choice(SECONDS)) for kind in islice(cycle(kinds), FAULTS)]
    random.shuffle(faults)
    return faults


def trial(production):
    name, small_disk = "PostgreSQL and Redis" if production else "embedded", can_make_a_small_disk()

    def report(outcome):
        print(name, outcome.fault, *(f"{s:.1f}" for s in outcome[1:]), file=sys.stderr, flush=True)

    with staged(production, small_disk) as stage:
        faults = schedule(production, small_disk)
        outcomes, players = asyncio.run(endure(stage, faults, TABLES, report))
        wrong, moves, records = audit(stage, players)
    wrong += [
        outcome
        for outcome in outcomes
        if outcome.recovery > LONGEST_RECOVERY
        or outcome.outage - outcome.given_back > UNSEEN_SECONDS
    ]
    lines = [f"\n{name}: {len(outcomes)} faults, {moves} acknowledged moves, {records} records"]
    lines += [HEADINGS] if small_disk else ["Skipped the full disk, which takes root.", HEADINGS]
    for fault, group in groupby(sorted(outcomes), key=lambda outcome: outcome.fault):
        alike = [(o.outage, max(o.outage - o.given_back, 0), o.recovery) for o in group]
        worst = "".join(f"{max(column):16.1f}" for column in zip(*alike, strict=True))
        lines.append(f"{fault:<28}{len(alike):6}{worst}")
    print(*lines, *(f"WRONG: {each}" for each in wrong), sep="\n", flush=True)
    return wrong


def run():
    print(__doc__)
    with ThreadPoolExecutor() as threads:
        if any(list(threads.map(trial, (False, True)))):
            sys.exit(1)
