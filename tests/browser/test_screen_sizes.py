"""At the card games' fullest tables, all that a move needs is on the screen without scrolling."""

import pytest

from tests.browser.audit import overflows
from tests.browser.decisions import IN_TURNS, kind_of
from tests.browser.people import seated
from tests.harness.rehearsals import Script, rehearsal, staged

SIZES = [(320, 568), (390, 844), (844, 390), (932, 430), (1024, 768), (1440, 900)]
HIGH_PAYOUTS = (("payouts", "10,12,14,16,18,20"),)
RACE = (("rounds", 3),)
# A table, the decision that it waits for, and the buttons that this needs besides the hand.
TABLES = {
    "taking": (Script("mana-mana", 4, 0), "take several", ".display .pickable, .offer"),
    "adding": (Script("mana-mana", 4, 0, HIGH_PAYOUTS), "add to a row", ".offer"),
    "three seats": (Script("mana-mana", 3, 0), "take", ".display .pickable, .offer"),
    "discs": (Script("manga-manga", 6, 0, IN_TURNS), "disc swap", ".go button"),
    "a race of six": (Script("manga-manga", 6, 0, RACE), "play", ".wanted"),
    "a race of two": (Script("manga-manga", 2, 0, RACE), "play", "#draw"),
}
OFF_THE_SCREEN = """(elements) => elements.filter((element) => {
  const { left, right, bottom } = element.getBoundingClientRect();
  return left < 0 || right > innerWidth || bottom + scrollY > innerHeight + 0.5;
}).map((element) => element.id || element.className)"""


def pick_for(move):
    match move.split():
        case ["take", colour, count]:
            return f"display-{colour}-{count}"
        case ["lay", colour, count, _]:
            return f"hand-{colour}-{count}"
    return ""


@pytest.mark.parametrize(("script", "kind", "buttons"), TABLES.values(), ids=TABLES)
def test_the_hand_and_the_main_button_are_on_every_screen(
    embedded, new_page, script, kind, buttons
):
    decisions = [entry for entry in rehearsal(script) if entry.asked and kind_of(entry) == kind]
    decision = max(decisions, key=lambda entry: len(entry.before.players[entry.actor].hand))
    [(match_id, sessions)] = staged(embedded, (script, decision.number))
    # German has the longest words.
    page = seated(new_page, embedded, match_id, sessions[decision.actor], locale="de-DE")
    page.goto(f"{page.url}?pick={pick_for(decision.move)}")
    page.wait_for_selector(f"{buttons} >> visible=true")
    page.evaluate("document.fonts.ready")
    needed = page.locator(f"#hand, #hand .card, {buttons}").filter(visible=True)
    faults = {}
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        if found := [*needed.evaluate_all(OFF_THE_SCREEN), *overflows(page)]:
            faults[width, height] = found
    assert faults == {}
