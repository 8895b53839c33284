"""Seeking in the replay of an archived match, in ms, beside the same match's table page."""

import time
from random import Random

import httpx
from playwright.sync_api import sync_playwright

from games.catalog import find_game
from games.catalog.simulation import play
from games.engine.replay import states
from tests.bench.sites import percentile, running_site
from tests.browser.conftest import PHONE
from tests.harness.programs import Missing, chromium
from tests.harness.visitor import attribute

# Two random bots make a long match of Manga Manga.
MATCHES = [
    ("mana-mana", ["normal"] * 4),
    ("manga-manga", ["normal"] * 6),
    ("manga-manga", ["random"] * 2),
    ("battle-royale", ["easy"] * 4),
]
COLD_SAMPLES = 20
WARM_SAMPLES = 100
FRAGMENT = {"HX-Request": "true"}
# From moving the scrubber to the paint of that step.
SCRUB = """(move) => new Promise((resolve) => {
  const [scrubber, started] = [document.querySelector("[type=range]"), performance.now()];
  const painted = () => setTimeout(() => resolve(performance.now() - started));
  addEventListener("htmx:oobAfterSwap", () => requestAnimationFrame(painted), { once: true });
  scrubber.value = move;
  scrubber.dispatchEvent(new Event("input"));
})"""


def store_copies(slug, levels, copies):
    """Runs in the site's own process. Each copy is new to the cache once."""
    from django.utils import timezone
    from msgspec.json import encode

    from games.matches.store.log import pack
    from games.models import Archive, Match, Seat

    game = find_game(slug)
    record = play(game, levels, {}, Random(1))
    *_, last = states(game, len(levels), record.options, record.log)
    for _ in range(copies):
        match = Match.objects.create(
            game=slug,
            rules=game.version,
            options=record.options,
            seat_count=len(levels),
            secret=record.fairness.secret,
            status="finished",
            ending="played-out",
            log_length=len(record.log),
            snapshot=encode(last).decode(),
            started_at=timezone.now(),
            ended_at=timezone.now(),
        )
        for seat, player in enumerate(record.players):
            result = {"rank": record.result.ranks[seat], "score": record.result.scores[seat]}
            Seat.objects.create(match=match, position=seat, name=player.name, **result)
        Archive.objects.create(match=match, record=pack(record))
        print(match.id)


def stored_tables(site, slug, levels):
    return [
        f"/t/{match_id}/"
        for match_id in site.shell(
            "from tests.bench.replays import store_copies\n"
            f"store_copies({slug!r}, {levels}, {2 * COLD_SAMPLES + 1})"
        ).split()
    ]


def timed(http, path, headers=None):
    started = time.perf_counter()
    http.get(path, headers=headers).raise_for_status()
    return 1000 * (time.perf_counter() - started)


def in_chromium(url, moves):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium()).new_page(**PHONE)
        page.goto(url)
        return [page.evaluate(SCRUB, move) for move in moves]


def report(label, samples):
    print(f"  {label:<44}{percentile(samples, 50):8.1f}{percentile(samples, 95):8.1f}")


def run():
    print(f"{__doc__}\n{'':46}{'median':>8}{'p95':>8}")
    with running_site() as site, httpx.Client(base_url=site.url, trust_env=False) as http:
        for slug, levels in MATCHES:
            table, *fresh = stored_tables(site, slug, levels)
            _, *moves = attribute(http.get(f"{table}replay/").text, "data-moves").split()
            print(f"{find_game(slug).name}, {len(levels)} seats, {moves[-1]} entries")
            Random(1).shuffle(moves)
            seeks = [f"replay/?move={move}" for move in moves[:WARM_SAMPLES]]
            pages, fragments = fresh[:COLD_SAMPLES], fresh[COLD_SAMPLES:]
            report("the table page", [timed(http, table) for _ in seeks])
            report("a seek", [timed(http, table + seek, FRAGMENT) for seek in seeks])
            report("a cold seek", [timed(http, cold + seeks[0], FRAGMENT) for cold in fragments])
            report(
                "a cold page with its fairness check", [timed(http, c + seeks[0]) for c in pages]
            )
            try:
                painted = in_chromium(f"{site.url}{table}replay/", moves[-WARM_SAMPLES:])
                report("a seek in Chromium, from scrubber to paint", painted)
            except Missing as missing:
                print(f"  {missing}")
