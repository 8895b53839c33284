"""Two equally quick programs (450 ± 60 ms) race for cards that both of them can play."""

import asyncio
import math
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from random import Random

from tests.bench.sites import running_site
from tests.harness.racer import Racer
from tests.harness.visitor import Program

TABLES = 12
CONTESTED_CARDS = 1000
HAND_TO_KEEP = 8
CASES = [
    ("150 ms of round trip further away", 0.075, 0),
    ("as near, but delays its pongs by 100 ms", 0, 0.1),
    ("as near, but delays its pongs by 1 s", 0, 1),
]


class Player(Racer):
    """Draws to keep its hand full, so that most cards are contested."""

    def __init__(self, *arguments, random, one_way=0, **options):
        super().__init__(*arguments, **options)
        self.random, self.one_way = random, one_way
        # By the top card's entry.
        self.newest, self.arrivals, self.followed_by, self.last_top = {}, {}, {}, None

    def saw_match(self):
        if not (top := self.top):
            return
        if top["entry"] not in self.newest:
            self.followed_by[self.last_top], self.last_top = top["by"], top["entry"]
            self.later(self.random.gauss(0.45, 0.06), self.react, top["entry"])
            if sum(map(bool, self.match["view"]["hand"])) < HAND_TO_KEEP:
                self.later(0, self.send, "draw")
        self.newest[top["entry"]] = (self.plays, self.match["prompt"])

    async def react(self, entry):
        plays, prompt = self.newest[entry]
        if plays:
            self.arrivals[entry] = time.perf_counter() + self.one_way
            await self.send(self.random.choice(plays), prompt)


async def slow_line(port, one_way):
    """A TCP relay on loopback that holds everything back for `one_way` seconds each way."""
    loop = asyncio.get_running_loop()

    async def relay(reader, writer):
        while chunk := await reader.read(65536):
            loop.call_later(one_way, lambda c=chunk: writer.is_closing() or writer.write(c))
        loop.call_later(one_way, writer.close)

    async def serve(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(relay(reader, far_writer), relay(far_reader, writer))

    return await asyncio.start_server(serve, "127.0.0.1", 0)


def tally(pairs):
    counts = defaultdict(int)
    for near, other in pairs:
        for entry in near.arrivals.keys() & other.arrivals.keys():
            if (winner := near.followed_by.get(entry)) is not None:
                counts["cards"] += 1
                counts["judged"] += winner == other.match["seat"]
                counts["plain"] += other.arrivals[entry] < near.arrivals[entry]
    return counts


async def race(site, tokens, one_way, pong_delay):
    random, pairs = Random(1), []
    async with await slow_line(site.port, one_way) as line, AsyncExitStack() as connected:
        through = f"http://127.0.0.1:{line.sockets[0].getsockname()[1]}" if one_way else site.url
        for host, guest in zip(tokens[::2], tokens[1::2], strict=True):
            match_id = Program(site.url, host).create("manga-manga", 2)["id"]
            Program(site.url, guest).join(match_id)
            near = Player(site.url, host, match_id, random=random)
            other = Player(
                through, guest, match_id, pong_delay=pong_delay, random=random, one_way=one_way
            )
            pairs.append([await connected.enter_async_context(each) for each in (near, other)])
        async with asyncio.timeout(300):
            while (counts := tally(pairs))["cards"] < CONTESTED_CARDS:  # noqa: ASYNC110
                await asyncio.sleep(0.5)
    return counts


def run():
    print(f"{__doc__}\n{'share won by the one that is':<42}   Tafel  first to arrive   cards")
    for name, one_way, pong_delay in CASES:
        with running_site() as site:
            tokens = site.tokens(*(f"player{number}" for number in range(2 * TABLES)))
            counts = asyncio.run(race(site, tokens, one_way, pong_delay))
        judged, plain = (counts[way] / counts["cards"] for way in ("judged", "plain"))
        print(f"{name:<42}{judged:8.1%}{plain:17.1%}{counts['cards']:8}", flush=True)
    print(f"Shares are within {98 / math.sqrt(CONTESTED_CARDS):.1f} points, at 95% confidence.")
