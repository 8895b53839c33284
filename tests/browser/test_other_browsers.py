"""A move of each game in Firefox, and in a Chromium that knows no more than Safari on iOS 15."""

import pytest
from playwright.sync_api import expect

from tests.browser.decisions import ENDGAMES, kind_of
from tests.browser.old_safari import make_old
from tests.browser.people import MOVING, press, visit
from tests.harness.cookies import SESSION_COOKIE
from tests.harness.firefox import firefox as started_firefox
from tests.harness.rehearsals import rehearsal, staged
from tests.harness.visitor import Visitor

KINDS = {"mana-mana": "take", "manga-manga": "play", "battle-royale": "move"}


def touches_for(entry):
    match entry.move.split():
        case ["take", colour, _]:
            return [f"#display-{colour}-1", ".offer:not([hidden])"]
        case ["play", card]:
            return [f'[data-card="{card}"] button']
        case ["move", origin, target]:
            walked = f'#board[data-script*="{entry.number} move"]'
            return [f"#touch-{origin}", f'#touch-{target}[data-offer="go"]', f"{walked} #done"]


def moves_at(site):
    """For each game: a match, its mover's session, what to touch, and the table afterwards."""
    firsts = {
        script: next(e for e in rehearsal(script) if e.asked and kind_of(e) == KINDS[script.game])
        for script in ENDGAMES
    }
    matches = staged(site, *((script, entry.number) for script, entry in firsts.items()))
    for entry, (match_id, sessions) in zip(firsts.values(), matches, strict=True):
        moved = f'#table:not([data-version="{entry.number}"])'
        yield match_id, sessions[entry.actor], touches_for(entry), moved


@pytest.fixture
def firefox(tmp_path):
    with started_firefox(tmp_path) as browser:
        yield browser


@pytest.fixture
def old_phone(new_page):
    return make_old(new_page("about:blank", service_workers="block", **MOVING))


def test_firefox_plays_a_move_of_each_game(embedded, firefox):
    for match_id, session, touches, moved in moves_at(embedded):
        firefox.set_only_cookie(SESSION_COOKIE, session)
        firefox.goto(f"{embedded.url}/t/{match_id}/")
        firefox.wait_for("#table .presence.on")
        loaded_at = firefox.evaluate("performance.timeOrigin")
        for selector in touches:
            firefox.click(selector)
        firefox.wait_for(moved)
        assert firefox.evaluate("performance.timeOrigin") == loaded_at
    assert firefox.errors == []


def test_an_old_phone_plays_a_move_of_each_game(embedded, old_phone):
    for match_id, session, touches, moved in moves_at(embedded):
        old_phone.frames_received.clear()
        visit(old_phone, embedded, match_id, session)
        old_phone.wait_for_selector("#table .presence.on")
        expect(old_phone.locator("#sheet")).to_be_hidden()
        for selector in touches:
            old_phone.locator(selector).first.tap()
        old_phone.wait_for_selector(moved)
        assert old_phone.frames_received


def test_an_old_phone_takes_a_seat_chats_and_reads_the_rules(embedded, old_phone):
    old_phone.goto(embedded.url + Visitor(embedded.url).open_table())
    old_phone.get_by_label("Your name").fill("Ben")
    press(old_phone, "Take a seat")
    old_phone.wait_for_selector("[data-inside]")
    # Playwright leaves the page after a redirect as it is.
    old_phone.reload()
    expect(old_phone.get_by_label("The table’s link")).to_be_visible()
    old_phone.locator("#open-chat").tap()
    phrase = old_phone.locator(".phrases button").first
    phrase.tap()
    expect(old_phone.get_by_role("log", name="Messages")).to_contain_text(phrase.inner_text())

    press(old_phone, "Rules")
    expect(old_phone.get_by_role("dialog")).to_contain_text("The rules in brief")
    press(old_phone, "Close the rules")
    expect(old_phone.locator("#sheet")).to_be_hidden()
    old_phone.keyboard.press("?")
    expect(old_phone.locator(".sheet-text")).to_be_focused()
    old_phone.keyboard.press("Escape")
    expect(old_phone.locator("#sheet")).to_be_hidden()


def test_an_old_phone_without_scripts_reads_the_rules(embedded, new_page):
    [(match_id, sessions)] = embedded.tables(1, 3)
    page = make_old(new_page("about:blank", java_script_enabled=False))
    visit(page, embedded, match_id, sessions[0])
    expect(page.locator("#open-sheet")).to_be_hidden()
    page.get_by_role("link", name="Rules").tap()
    expect(page.get_by_text("The rules in brief")).to_be_visible()
