"""In a race in Chromium, from pressing a card to the last screen having it."""

from itertools import islice

from playwright.sync_api import sync_playwright

from tests.bench.sites import chosen, percentile, running_site
from tests.browser.conftest import PHONE
from tests.browser.people import friends_at_table
from tests.browser.test_manga_manga import SEEN, by_keyboard, by_touch, playable, wait_past
from tests.harness.programs import Missing, chromium

PRESSES = 100
REACTION_MS = 450
GUESTS = {"two": ["Ben"], "three": ["Ben", "Cy"]}
# The pages share the machine's clock. A task posted from a frame's callback follows its paint.
STOPWATCH = """
const now = (moment = performance.now()) => performance.timeOrigin + moment;
const URGENT = { priority: "user-blocking" };
window.times = { morphed: {}, painted: {} };
for (const kind of ["pointerdown", "keydown"]) {
  addEventListener(kind, (event) => {
    times.pressed = now(event.timeStamp);
    requestAnimationFrame(() => { times.lifted = now(); });
  }, true);
}
addEventListener("htmx:wsAfterMessage", () => {
  const { version } = document.getElementById("table")?.dataset ?? {};
  times.morphed[version] ??= now();
  const painted = () => { times.painted[version] ??= now(); };
  requestAnimationFrame(() => scheduler.postTask(painted, URGENT));
});
"""


def time_press(pages, page, seen, slot):
    (by_keyboard if slot["card"] == "dragon" else by_touch)(page, slot)
    # Asking the pages anything now would take their processor.
    page.wait_for_timeout(REACTION_MS)
    own, everyone = page.evaluate("times"), [each.evaluate("times") for each in pages]
    version = str(
        min(int(v) for v in own["morphed"] if v.isdigit() and int(v) > int(seen["version"]))
    )
    return {
        "in every page": max(times["morphed"][version] for times in everyone) - own["pressed"],
        "painted in every page": max(t["painted"][version] for t in everyone) - own["pressed"],
        "out of the hand, with no server": own["lifted"] - own["pressed"],
    }


def race(pages):
    while not (latest := pages[0].evaluate(SEEN))["over"]:
        for page in pages:
            if (seen := page.evaluate(SEEN))["discs"]:
                page.locator('[value="done"]').tap()
                wait_past(page, seen)
                break
            if slot := playable(seen):
                yield time_press(pages, page, seen, slot)
                break
        else:
            wait_past(pages[0], latest)
            pages[0].wait_for_timeout(REACTION_MS)


def run(*parts):
    print(__doc__)
    try:
        path = chromium()
    except Missing as missing:
        print(f"Skipped: {missing}")
        return
    print(f"{'ms':<34} screens  median    95th   presses")
    with running_site() as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        for names in chosen(parts, GUESTS):
            report(1 + len(names), presses(browser, site, names))


def presses(browser, site, names):
    def new_page(url):
        page = browser.new_context(**PHONE).new_page()
        page.add_init_script(STOPWATCH)
        page.goto(url)
        return page

    samples, choices = [], (str(1 + len(names)), "3 rounds")
    while len(samples) < PRESSES:
        pages = friends_at_table(new_page, site.url, *choices, game="manga-manga", names=names)
        samples += islice(race(pages), PRESSES - len(samples))
        for page in pages:
            page.context.close()
    return samples


def report(screens, samples):
    for name in samples[0]:
        figures = "".join(f"{percentile([s[name] for s in samples], p):8.1f}" for p in (50, 95))
        print(f"{name:<34}{screens:8}{figures}{len(samples):10}", flush=True)
