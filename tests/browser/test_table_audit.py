"""Every kind of decision and every part of a table: axe, and German on the narrowest screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import NARROWEST, axe_findings, overflows
from tests.browser.decisions import IN_TURNS, kind_of, question_of
from tests.browser.people import seated, visit
from tests.harness.rehearsals import Script, rehearsal, staged

GERMAN = {"locale": "de-DE", "viewport": NARROWEST}
EVERYTHING = (("special_cards", True), ("talents", True))
# Tables with the most seats, and the kinds of decision that look different.
TABLES = {
    Script("mana-mana", 4, 0): ("take several", "add to a row"),
    Script("manga-manga", 6, 0, IN_TURNS): ("disc swap", "play dragon"),
    Script("battle-royale", 4, 0, EVERYTHING): (
        "command",
        "push",
        "capture",
        "choose",
        "shift",
    ),
}


def faults(page, part):
    return [f"{part}: {fault}" for fault in [*overflows(page), *axe_findings(page)]]


def begin(page, decision):
    """Make the picks that show a decision's further buttons."""
    match decision.move.split():
        case ["take", colour, _]:
            page.locator(f"#display-{colour}-1").press("Enter")
        case ["lay", colour, *_]:
            page.locator(f"#hand-{colour}-1").press("Enter")
        case ["disc", _, card, *_] | ["play", card, _]:
            page.locator(f'[data-card="{card}"] button').first.press("Enter")
        case ["command", _, origin, *_]:
            page.locator(f"#touch-{origin}").press("Enter")


@pytest.mark.parametrize("script", TABLES, ids=lambda script: script.game)
def test_a_table_has_no_faults(embedded, new_page, script):
    log = [*rehearsal(script)]
    last_of = {kind_of(entry): entry for entry in log if entry.asked}
    decisions = [last_of[kind] for kind in TABLES[script]]
    *going, finished = staged(
        embedded, *((script, entry.number) for entry in decisions), (script, len(log))
    )
    page = seated(new_page, embedded, going[0][0], None, **GERMAN)
    found = faults(page, "a spectator")
    for decision, (match_id, sessions) in zip(decisions, going, strict=True):
        visit(page, embedded, match_id, sessions[decision.actor])
        page.wait_for_selector(question_of(decision), state="attached")
        begin(page, decision)
        found += faults(page, kind_of(decision))

    page.locator("#open-sheet").tap()
    found += faults(page, "the sheet")
    visit(page, embedded, finished[0], finished[1][0])
    found += faults(page, "the result")
    page.goto(f"{page.url}replay/?move={decisions[-1].number}&eyes=all")
    found += faults(page, "the replay")
    assert found == []


def test_a_race_of_two_has_no_faults(embedded, new_page):
    script = Script("manga-manga", 2, 0, (("rounds", 3),))
    flip = next(entry for entry in rehearsal(script) if entry.move == "flip")
    [(match_id, sessions)] = staged(embedded, (script, flip.number + 1))
    page = seated(new_page, embedded, match_id, sessions[0], **GERMAN)
    expect(page.locator("#draw")).to_be_visible()
    assert faults(page, "a race") == []


def test_the_menu_a_hint_a_pause_and_the_chat_have_no_faults(embedded, new_page):
    [(match_id, sessions)] = embedded.tables(1, 2, game="battle-royale")
    page, other = (seated(new_page, embedded, match_id, session, **GERMAN) for session in sessions)
    page.locator("#hint").tap()
    page.wait_for_selector(".advising")
    other.locator(".menu > summary").tap()
    found = faults(other, "the menu")
    other.locator('[value="pause"]').tap()
    page.wait_for_selector("#proposal")
    found += faults(page, "a hint and a proposal")
    page.locator('#proposal [value="pause"]').tap()
    for each in (other, page):
        each.locator("#open-chat").tap()
        each.locator(".phrases button").first.tap()
    expect(page.locator("#chat-lines p")).to_have_count(2)
    page.wait_for_selector(".interrupted")
    assert found + faults(page, "a pause and the chat") == []
