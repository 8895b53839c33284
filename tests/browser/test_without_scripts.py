"""Everything but the race, in a browser that has JavaScript off."""

from itertools import groupby

import pytest
from playwright.sync_api import expect

from tests.browser.decisions import endgame, every_endgame, question_of, staged_endgames
from tests.browser.people import seated, visit
from tests.harness.programs import eventually

NO_SCRIPTS = {"java_script_enabled": False}


def follow(page, selector):
    """By its key, which spares the waits for stillness that a tap has."""
    with page.expect_navigation():
        page.locator(f"{selector} >> visible=true").first.press("Enter")


def picks_for(page, move):
    """The buttons that lead to this move's own."""
    match move.split():
        case ["take", colour, count]:
            yield f"#display-{colour}-{count}"
        case ["lay", colour, count, _]:
            yield f"#hand-{colour}-{count}"
        case ["play", "dragon", _]:
            yield '[data-card="dragon"] button'
        case ["disc", _, *cards]:
            yield from (f'[data-card="{card}"] [aria-pressed="false"]' for card in cards)
        case ["move", origin, target, *way] | ["command", _, origin, target, *way]:
            yield f"#touch-{origin}"
            if page.locator(recruit := f'.recruits [value="{origin}-{move.split()[1]}"]').count():
                yield recruit
            if way:
                yield f"#touch-{target}"


def look_until(page, selector):
    def is_there():
        if not (found := page.locator(selector).count()):
            page.reload()
        return found

    eventually(is_there)


@pytest.fixture(scope="module")
def endgames(embedded):
    return staged_endgames(embedded)


@every_endgame
def test_a_match_is_finished_talked_about_and_replayed(embedded, endgames, new_page, script):
    match_id, sessions = endgames[script]
    page = seated(new_page, embedded, match_id, None, **NO_SCRIPTS)
    for seat, decisions in groupby(endgame(script), lambda decision: decision.actor):
        visit(page, embedded, match_id, sessions[seat])
        for decision in decisions:
            look_until(page, question_of(decision))
            for button in picks_for(page, decision.move):
                follow(page, button)
            follow(page, f'[name="move"][value="{decision.move}"]')
    look_until(page, "#result")

    follow(page, "#open-chat")
    page.locator("#chat-text").fill("Well fought")
    follow(page, "#chat-text")
    visit(page, embedded, match_id, sessions[seat - 1])
    follow(page, "#open-chat")
    expect(page.get_by_role("log", name="Messages")).to_contain_text("Well fought")

    follow(page, "text=Back to the table")
    follow(page, '#result [href$="/replay/"]')
    start = page.get_attribute("#table", "data-version")
    follow(page, '[data-go="forth"]')
    assert int(page.get_attribute("#table", "data-version")) > int(start)
    follow(page, '[data-go="last"]')
    expect(page.locator("#result")).to_be_visible()

    follow(page, f'#about [href="/t/{match_id}/"]')
    follow(page, "#rematch-button")
    assert match_id not in page.url


def test_the_rules_and_the_menu_stay_open_on_a_page_that_reloads(embedded, new_page):
    [(match_id, sessions)] = embedded.tables(1, 3)
    mover, waiter = (seated(new_page, embedded, match_id, s, **NO_SCRIPTS) for s in sessions[:2])
    reloading = 'meta[http-equiv="refresh"]'
    mover.get_by_role("button", name="Rules").tap()
    expect(mover.get_by_text("The rules in brief")).to_be_visible()

    expect(waiter.locator(reloading)).to_have_count(1)
    waiter.get_by_role("link", name="Rules").tap()
    expect(waiter.get_by_text("The rules in brief")).to_be_visible()
    expect(waiter.locator(reloading)).to_have_count(0)
    waiter.get_by_role("link", name="Menu").tap()
    waiter.get_by_text("Resign", exact=True).tap()
    expect(waiter.get_by_role("button", name="Yes, resign")).to_be_visible()
    expect(waiter.locator(reloading)).to_have_count(0)


def test_playing_bots_is_in_turns_and_a_race_says_what_it_needs(embedded, new_page):
    page = new_page(embedded.url, **NO_SCRIPTS)
    follow(page, '[action="/games/manga-manga/play/"] .play-bots button')
    expect(page.locator(".request")).to_contain_text("Stop reloading")
    page.goto(f"{embedded.url}/games/manga-manga/new/")
    page.get_by_role("button", name="Open the table").tap()
    expect(page.locator(".request")).to_contain_text("A race needs JavaScript.")
