"""What a learner does in a guided match: touch whatever the table marks."""

from games.catalog import find_game, tutorial_of
from games.engine.tutorial import LEARNER
from tests.browser.people import tap

# The site makes a move that has no alternative.
FORCED = {"capture c4 2"}
BOXES = "all => all.map((one) => one.getBoundingClientRect().toJSON())"


def touch_mana_mana(page, move):
    for card in page.locator(".pickable.advised").all():
        card.tap(position={"x": 10, "y": 30})
    tap(page, f'[value="{move}"]')


def touch_manga_manga(page, move):
    for card in page.locator(".slot.advised").all():
        tap(card, "button")
    if move.startswith("play dragon"):
        tap(page, f'#wheel [value="{move}"]')
    elif not move.startswith("play"):
        tap(page, "#go .advised")


def touch_battle_royale(page, move):
    kind, *tiles = move.split()[:3]
    for target in (
        [f"#touch-{t}" for t in tiles] if kind in {"move", "shift"} else ["#tray .advised"]
    ):
        tap(page, target)


TOUCHES = {
    "mana-mana": touch_mana_mana,
    "manga-manga": touch_manga_manga,
    "battle-royale": touch_battle_royale,
}


def begin(new_page, url, slug, **options):
    page = new_page(url, **options)
    page.locator(f'[formaction="/games/{slug}/learn/"]').tap()
    page.wait_for_url("**/t/*/")
    return page


def follow(page, slug):
    """Yield each step's number once it is on the table, and then do as it says."""
    for number, step in enumerate(tutorial_of(find_game(slug)).steps, 1):
        asked = f'#tutorial[data-step="{number}"]:not([data-wanted="watch"])'
        page.wait_for_selector(asked)
        yield number
        if step.trial:
            _answered(page, TOUCHES[slug], step.trial)
        if step.gate:
            tap(page, "#undo" if step.trial else "#go-on")
            continue
        for entry in step.entries:
            if entry.by == LEARNER and entry.move not in FORCED:
                page.wait_for_selector(asked)
                _answered(page, TOUCHES[slug], entry.move)
    _race(page)


def _answered(page, touch, move):
    prompt = page.get_attribute('[name="prompt"]', "value")
    touch(page, move)
    page.wait_for_selector(f'[name="prompt"]:not([value="{prompt}"])', state="attached")


def _race(page):
    """Low on the card, where a touch that comes too late can't hit one of the result's buttons."""
    while not page.locator("#result").count():
        for box in page.eval_on_selector_all(".slot:not(.thrown) .lit", BOXES)[:1]:
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["bottom"] - 10)
        page.wait_for_timeout(100)
