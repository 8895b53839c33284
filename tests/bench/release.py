"""The embedded site beside its first release. Both run at once, and are measured in turn."""

import asyncio
import json
import shutil
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

import uvloop

from tests.bench.load import tafel
from tests.bench.load.driver import PATIENCE, SEATS, cpu_seconds, seated
from tests.bench.sites import chosen, running_site
from tests.harness import release, shell
from tests.harness.programs import Missing
from tests.harness.site import Site
from tests.harness.visitor import attribute

GAMES = {"mana-mana": {}, "manga-manga": {"pace": "turns", "rounds": 3}, "battle-royale": {}}
ROUNDS, TABLES, MOVES = 2, 6, 150
REQUESTS = 100
# Waiting for a round to begin would add the CPU of an idle site.
SHORT_PAUSES = {"TAFEL_TIME_SCALE": "0.2"}
# Each site runs these with its own test harness, in a process whose CPU is not counted.
SEATING = """
import json
from tests.harness.seating import match_and_sessions
print(json.dumps(match_and_sessions({seats}, game={game!r}, options={options})))
"""
OFFERS = """
import json
from games.matches.models import Seat
from tests.harness.tables import seen_by
def offer(match_id, position):
    if position is not None:
        seat = Seat.objects.select_related("user").get(match=match_id, position=position)
        if (table := seen_by(match_id, seat.user)).legal:
            return position, list(table.legal), table.prompt
print(json.dumps([offer(*turn) for turn in {turns}]))
"""


class Version:
    def __init__(self, site):
        self.site, self.process_ids = site, [process.pid for process in site.processes]
        self.cookie = site.shell(
            "from django.conf import settings as s; print(s.SESSION_COOKIE_NAME)"
        )

    def match(self, game):
        """Its id, and the headers of each seat's browser."""
        code = SEATING.format(seats=SEATS, game=game, options=GAMES[game])
        match_id, sessions = json.loads(self.site.shell(code))
        return match_id, [
            {"Origin": self.site.url, "Cookie": f"{self.cookie}={k}"} for k in sessions
        ]

    async def play(self, game):
        matches = dict(self.match(game) for _ in range(TABLES))
        seats = [
            [Page(f"ws{self.site.url[4:]}/t/{match_id}/socket", each) for each in browsers]
            for match_id, browsers in matches.items()
        ]
        async with seated(seats) as tables:
            before = self.used(tables)
            async with asyncio.timeout(2 * PATIENCE):
                while (used := self.used(tables) - before)["moves"] < MOVES:
                    turns = list(zip(matches, map(on_turn, tables), strict=True))
                    offers = json.loads(self.site.shell(OFFERS.format(turns=turns)))
                    await asyncio.gather(*map(move, tables, offers))
            return used

    def used(self, tables):
        """Every stored change counts as a move, so a forced move and a step of a draft do too."""
        seats = [seat for table in tables for seat in table.seats]
        return Counter(
            moves=sum(max(seat.revision for seat in table.seats) for table in tables),
            cpu=1000 * cpu_seconds(self.process_ids),
            text=sum(seat.bytes_heard for seat in seats) / SEATS,
            wire=sum(seat.socket.bytes_received for seat in seats) / SEATS,
        )


def on_turn(table):
    return next((position for position, seat in enumerate(table.seats) if seat.has_turn), None)


async def move(table, offer):
    if offer is None:
        await asyncio.sleep(0.02)
        return
    position, legal, prompt = offer
    mover, fields = table.seats[position], {"move": table.random.choice(legal), "prompt": prompt}
    await mover.ask(json.dumps(fields))
    for seat in table.seats:
        await seat.reach(mover.moves_seen)


class Page(tafel.Page):
    def saw(self, moves, message):
        self.revision = int(attribute(message, "data-revision"))
        self.has_turn = "data-your-turn" in message
        super().saw(moves, message)

    def refused(self, message):
        """The site makes a forced move itself after a pause, and is now and then the quicker."""
        assert "too late" in message, message
        self.changed.set()


def moves(versions):
    for game in GAMES:
        # The first round only warms up.
        rounds = [[uvloop.run(each.play(game)) for each in versions] for _ in range(1 + ROUNDS)]
        totals = [sum(counts, Counter()) for counts in zip(*rounds[1:], strict=True)]
        for key, label in (
            ("cpu", "CPU ms a move"),
            ("text", "bytes a seat"),
            ("wire", "deflated"),
        ):
            show(f"{game}: {label}", *(total[key] / total["moves"] for total in totals))


def pages(versions):
    players = [version.match("mana-mana")[1][0] for version in versions]
    for game in GAMES:
        for who, logins in (("a player", players), ("a visitor", [{}] * len(versions))):
            show(f"{game}: rules for {who}, ms", *fetch_times(versions, logins, game))


def fetch_times(versions, logins, game):
    with ExitStack() as stack:
        lines = [HTTPConnection("127.0.0.1", version.site.port) for version in versions]
        pairs = [(stack.enter_context(closing(a)), b) for a, b in zip(lines, logins, strict=True)]
        samples = [[fetch(*pair, game) for pair in pairs] for _ in range(REQUESTS)]
    return map(median, zip(*samples, strict=True))


def fetch(connection, login, game):
    started = time.perf_counter()
    connection.request("GET", f"/games/{game}/rules/", headers={"Accept-Encoding": "gzip", **login})
    with connection.getresponse() as response:
        assert response.read()
        assert response.status == 200
    return 1000 * (time.perf_counter() - started)


def show(label, then, now):
    print(f"{label:<42}{then:10.1f}{now:10.1f}{now / then:8.2f}", flush=True)


@contextmanager
def first_release():
    with tempfile.TemporaryDirectory() as folder:
        command = release.unpack(Path(folder) / "release")
        shutil.copy(shell.__file__, Path(folder) / "release/tests/harness")
        with Site(folder, command, **SHORT_PAUSES) as site:
            yield site


def run(*parts):
    print(f"{__doc__}\n{release.COMMIT:>52}{'now':>10}{'ratio':>8}")
    measures = chosen(parts, {"moves": moves, "pages": pages})
    try:
        with first_release() as then, running_site(**SHORT_PAUSES) as now:
            versions = [Version(then), Version(now)]
            for measure in measures:
                measure(versions)
    except Missing as missing:
        print(f"Skipped: {missing}")
