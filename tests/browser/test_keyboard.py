"""Each game by keys alone, and what a screen reader is told meanwhile."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.decisions import ENDGAMES, endgame, every_endgame, question_of, staged_endgames
from tests.browser.people import DESKTOP, seated
from tests.harness.rehearsals import rehearsal, staged

LISTEN = """() => {
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) addedNodes.forEach((one) => heard.push(one.textContent));
  }).observe(document.getElementById("announcer"), { childList: true });
}"""
FOCUS_IS_ON = "(selector) => document.activeElement.matches(selector)"
MOST_PRESSES = 40
# For each game: a kind of move, and the words by which it is announced.
ANNOUNCED = {
    "mana-mana": ("take|lay|pass", " (took|added|started|passed)"),
    "manga-manga": ("play", " played (?!cards|last)"),
    "battle-royale": ("done", " moved "),
}


def reach(page, selector, key="Tab"):
    for _ in range(MOST_PRESSES):
        if page.evaluate(FOCUS_IS_ON, selector):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never gets to {selector}.")


def press_move(page, move, key="Tab"):
    reach(page, f'[value="{move}"]', key)
    page.keyboard.press("Enter")


def numbers_of(page, selector, attribute, wanted):
    """From 1, the places among some elements of those whose attribute starts so."""
    values = page.eval_on_selector_all(selector, "(all, a) => all.map((e) => e[a])", attribute)
    return [str(n) for n, value in enumerate(values, 1) if value.startswith(wanted)]


def mana_mana(page, move):
    match move.split():
        case ["take", colour, count]:
            digits = numbers_of(page, ".display .pickable", "id", f"display-{colour}")
            page.keyboard.type("".join(digits[: int(count)]))
        case ["lay", colour, count, _]:
            page.keyboard.type(colour[0] * int(count))
    press_move(page, move)


def manga_manga(page, move):
    def press_card(card):
        slot = page.locator(f'.slot[data-card="{card}"]:not(:has([aria-pressed="true"]))').first
        page.keyboard.press(slot.get_attribute("data-key"))

    match move.split():
        case ["play", "dragon", colour]:
            page.keyboard.press(colour[0])
        case ["play", card]:
            press_card(card)
        case words:
            for card in words[2:]:
                press_card(card)
            press_move(page, move)


def battle_royale(page, move):
    match move.split():
        case ["done"]:
            page.keyboard.press("0")
        case ["shift", tile]:
            page.keyboard.type(tile)
        case ["move", origin, target, *_] | ["command", _, origin, target, *_]:
            page.keyboard.type(origin)
            for digit in numbers_of(
                page, ".recruits > :not([hidden])", "value", f"{origin}-{move.split()[1]}"
            ):
                page.keyboard.press(digit)
            page.keyboard.type(target)
            if page.evaluate(FOCUS_IS_ON, ".way"):
                press_move(page, move)
        case _:
            page.keyboard.press(numbers_of(page, ".tray [name=move]", "value", move)[0])


KEYS = {"mana-mana": mana_mana, "manga-manga": manga_manga, "battle-royale": battle_royale}


def at_keyboard(new_page, site, match_id, session):
    page = seated(new_page, site, match_id, session, **DESKTOP, has_touch=False)
    page.evaluate(LISTEN)
    return page


def heard(page):
    return " ".join(page.evaluate("heard"))


@pytest.fixture(scope="module")
def endgames(embedded):
    return staged_endgames(embedded)


@every_endgame
def test_a_match_is_finished_by_keys_and_each_move_told_once(embedded, endgames, new_page, script):
    decisions = endgame(script)
    match_id, sessions = endgames[script]
    pages = [at_keyboard(new_page, embedded, match_id, session) for session in sessions]
    expect(pages[0].locator("#table .presence.on")).to_have_count(len(pages))
    have_moved = set()
    for decision in decisions:
        page = pages[decision.actor]
        page.wait_for_selector(question_of(decision), state="attached")
        if page in have_moved:
            expect(page.locator("#table :focus-visible")).to_be_in_viewport()
        KEYS[script.game](page, decision.move)
        have_moved.add(page)

    moves, words = ANNOUNCED[script.game]
    made = [e for e in [*rehearsal(script)][decisions[0].number :] if re.match(moves, e.move)]
    for page in have_moved:
        expect(page.locator("#result")).to_be_focused()
        assert len(re.findall(words, heard(page))) == len(made)
        assert "Your turn" in heard(page)
        assert heard(page).count(page.locator(".outcome h2").text_content().strip()) == 1
        assert script.game == "mana-mana" or "You drew: " in heard(page)


def test_a_first_move_by_shortcut_brings_the_focus_to_the_table(embedded, new_page):
    firsts = {script: next(e for e in rehearsal(script) if e.asked) for script in ENDGAMES}
    tables = staged(embedded, *((script, first.number) for script, first in firsts.items()))
    for (script, first), (match_id, sessions) in zip(firsts.items(), tables, strict=True):
        page = at_keyboard(new_page, embedded, match_id, sessions[first.actor])
        page.wait_for_selector("#table .presence.on")
        asked = page.input_value('[name="prompt"]')
        KEYS[script.game](page, first.move)
        expect(page.locator('[name="prompt"]')).not_to_have_value(asked)
        expect(page.locator("#table :focus-visible")).to_be_in_viewport()


def test_bots_that_move_in_a_row_are_all_announced_and_then_your_turn(embedded, new_page):
    [(match_id, [session])] = embedded.tables(1, 1, seats=4, speed="async")
    page = at_keyboard(new_page, embedded, match_id, session)
    for key in ("ArrowRight", "Enter", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    page.wait_for_selector('#table[data-your-turn][data-version="5"]')
    story = [" ".join(line.split()) for line in page.locator("#story li").all_text_contents()]
    assert len(story) == 4
    assert heard(page) == " ".join(
        [
            "Click the lit place in your hand to take.",
            *reversed(story),
            "Your turn. Click cards on the display or in your hand.",
        ]
    )


def test_the_sheet_opens_and_closes_by_keys_and_turns_the_shortcuts_off(embedded, new_page):
    [(match_id, sessions)] = embedded.tables(1, 3)
    page = at_keyboard(new_page, embedded, match_id, sessions[0])
    picked = page.locator('.pickable[aria-pressed="true"]')
    page.keyboard.press("1")
    page.keyboard.press("Escape")
    expect(page.locator(".display .pickable").first).to_be_focused()
    page.keyboard.press("?")
    reach(page, "#shortcuts")
    page.keyboard.press("Space")
    page.keyboard.press("Escape")
    expect(page.locator("#sheet")).to_be_hidden()
    expect(page.locator(".display .pickable").first).to_be_focused()
    page.reload()
    page.keyboard.press("1")
    assert picked.count() == 0
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    assert picked.count() == 1


def test_shift_and_the_numpads_arrows_are_no_shortcuts(embedded, new_page):
    [(match_id, sessions)] = embedded.tables(1, 2, game="battle-royale")
    page = at_keyboard(new_page, embedded, match_id, sessions[0])
    asked = page.input_value('[name="prompt"]')
    page.locator("body").dispatch_event("keydown", {"key": "End", "code": "Numpad1"})
    # Some keyboards have their digits on Shift. That names the tile b2, and not the second card.
    wanted = page.locator("#hand .card").nth(3).get_attribute("data-card")
    for key in ("b", "Shift+Digit2", "4"):
        page.keyboard.press(key)
    expect(page.locator('[name="prompt"]')).not_to_have_value(asked)
    expect(page.locator("#tray > .card")).to_have_attribute("data-card", wanted)
