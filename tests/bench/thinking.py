"""From a slap in a Manga Manga race to both seats having the next card, beside `strong` bots.

Four tables over days each keep one bot thinking all the time. Idle and busy spells take turns.
"""

import asyncio
import time
from contextlib import AsyncExitStack, suppress

from tests.bench.sites import percentile, running_site
from tests.harness.programs import Missing
from tests.harness.racer import Racer
from tests.harness.visitor import Program

BOTS = 4
RACES = 2
SPELLS = 4
SECONDS_A_SPELL = 12
# Past the quickest reaction that counts, so that a claim need not wait for a quicker one.
REACTION_SECONDS = 0.17


class Sparring(Racer):
    """Answers at once, so that its table is always waiting for a bot."""

    def saw_match(self):
        if self.match["legal"]:
            self.later(0, self.send, self.match["legal"][0])


class Timed(Racer):
    seen_at = 0

    def saw_match(self):
        self.seen_at = time.perf_counter()


async def slap(racers):
    """The milliseconds that one card took, if there was one to play."""
    top = racers[0].top
    await asyncio.sleep(REACTION_SECONDS)
    mover = next((racer for racer in racers if racer.plays), None)
    if mover is None or top is None or mover.top != top:
        for racer in racers:
            if racer.match["legal"] and not racer.plays:
                await racer.send(racer.match["legal"][-1])
        return None
    started = time.perf_counter()
    await mover.send(mover.plays[0])
    while any(racer.top == top for racer in racers):  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    return 1000 * (max(racer.seen_at for racer in racers) - started)


async def race(racers, samples):
    with suppress(TimeoutError):
        async with asyncio.timeout(SECONDS_A_SPELL):
            while True:
                samples += filter(None, [await slap(racers)])


async def spell(site, tokens, bots, samples):
    async with AsyncExitStack() as connected:
        tables = []
        for host, guest in zip(tokens[:RACES], tokens[RACES : 2 * RACES], strict=True):
            match_id = Program(site.url, host).create("manga-manga", 2)["id"]
            Program(site.url, guest).join(match_id)
            racers = [Timed(site.url, token, match_id) for token in (host, guest)]
            tables.append([await connected.enter_async_context(racer) for racer in racers])
        for _ in range(bots):
            setup = {"speed": "async", "bots": 2, "bot_level": "strong"}
            match_id = Program(site.url, tokens[-1]).create(**setup)["id"]
            (
                await connected.enter_async_context(Sparring(site.url, tokens[-1], match_id))
            ).saw_match()
        await asyncio.gather(*(race(racers, samples) for racers in tables))
    # The bots finish their round.
    await asyncio.sleep(2 * bool(bots))


def measure(name, production):
    samples = {0: [], BOTS: []}
    with running_site(production) as site:
        tokens = site.tokens(*(f"player{number}" for number in range(2 * RACES + 1)))
        for bots in [*samples] * SPELLS:
            asyncio.run(spell(site, tokens, bots, samples[bots]))
    for bots, times in samples.items():
        figures = "".join(f"{percentile(times, share):8.1f}" for share in (50, 95))
        print(f"{name:<24}{bots:5}{figures}{len(times):8}", flush=True)


def run():
    print(f"{__doc__}\n{'ms':<24} bots  median    95th   cards")
    measure("embedded", production=False)
    try:
        measure("PostgreSQL and Redis", production=True)
    except Missing as missing:
        print(f"Skipped: {missing}")
