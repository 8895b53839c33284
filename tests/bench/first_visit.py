"""A first visit to a table on a slow phone: 1.6 Mbit/s, 150 ms, and a quarter of the processor."""

from statistics import median

from playwright.sync_api import sync_playwright

from games.catalog import current_games
from tests.bench.sites import running_site
from tests.browser.conftest import PHONE
from tests.browser.weight import seated_visit
from tests.harness.programs import Missing, chromium, eventually

VISITS = 7
NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
# From the start of the navigation. A task posted from a frame's callback follows its paint.
STOPWATCH = """
window.times = {};
const painted = (name) => requestAnimationFrame(() => setTimeout(() => { times[name] ??= performance.now(); }));
addEventListener("DOMContentLoaded", () => painted("scripted"));
addEventListener("htmx:wsAfterMessage", () => painted("connected"));
"""  # noqa: E501
TIMES = "({...times, drawn: performance.getEntriesByName('first-contentful-paint')[0].startTime})"


def throttle(page):
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", NETWORK)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.add_init_script(STOPWATCH)


def visit(browser, site, path, session, last_moment):
    with seated_visit(browser, site, session, **PHONE) as (page, meter):
        throttle(page)
        page.goto(meter.url + path, wait_until="commit")
        # Asking the page anything meanwhile would take its processor.
        page.wait_for_timeout(3000)
        eventually(lambda: page.evaluate(f"times.{last_moment}"))
        return page.evaluate(TIMES) | {"KB": meter.received / 1000}


def run():
    print(__doc__)
    try:
        path = chromium()
    except Missing as missing:
        print(f"Skipped: {missing}")
        return
    with running_site() as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        print(f"median (worst) of {VISITS}, ms")
        for slug, game in current_games().items():
            tables = site.tables(VISITS, max(game.seat_counts), game=slug)
            visits = [visit(browser, site, f"/t/{t}/", keys[0], "connected") for t, keys in tables]
            report(slug, visits)
        floor = [visit(browser, site, "/about/imprint/", "", "scripted") for _ in range(VISITS)]
        report("a page of text", floor)


def report(name, visits):
    columns = {key: [one[key] for one in visits] for key in visits[0]}
    figures = [f"{key} {median(all_):.0f} ({max(all_):.0f})" for key, all_ in columns.items()]
    print(f"{name:<16}", *figures, sep="   ", flush=True)
