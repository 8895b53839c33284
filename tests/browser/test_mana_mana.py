import re
from pathlib import Path
from random import Random

from playwright.sync_api import expect

from games.catalog import find_game
from games.engine.reader import read_record
from games.engine.replay import check, states
from tests.browser.people import at_version, friends_at_table, press, tap
from tests.harness.regions import PatchedPage, is_push
from tests.harness.visitor import attribute

GAME = find_game("mana-mana")


def touch_move(page, random):
    """Touch the cards, and then the place, of one of the larger moves on offer."""
    moves = page.eval_on_selector_all(
        "[name=move]", "all => all.map(b => [b.value, b.dataset.picks])"
    )
    move, pick = max(moves, key=lambda m: int((m[1] or "0")[-1]) + 2 * random.random())
    if pick:
        stack, count = pick.rsplit("-", 1)
        for number in range(int(count)):
            page.locator(f"#{stack}-{number + 1}").tap(position={"x": 10, "y": 30})
    tap(page, f'[value="{move}"]')


def faces(html):
    return sorted(re.findall(r'<use href="#mana-(red|orange|yellow|green|blue|purple)"', html))


def test_three_friends_play_a_whole_match_by_touch(site, new_page):
    pages, random = friends_at_table(new_page, site.url), Random(1)
    for version in range(1, 400):
        page = pages[(version - 1) % 3]
        at_version(page, version)
        if page.locator("#result").count():
            break
        if version == 20:
            page.frames_received.append(page.reload().text())
        touch_move(page, random)

    replay = new_page(f"{pages[0].url}replay/")
    with replay.expect_download() as download:
        replay.get_by_role("link", name="Record", exact=True).tap()
    record = read_record(Path(download.value.path()).read_bytes())
    assert check(GAME, record).status == "finished"
    history = list(states(GAME, 3, record.options, record.log))
    for seat, page in enumerate(pages):
        totals = page.locator(".total td")
        expect(totals).to_have_text([str(n) for n in sorted(record.result.scores, reverse=True)])
        patched = PatchedPage()
        tables = [patched.patch(sent) if is_push(sent) else sent for sent in page.frames_received]
        tables = [html for html in tables if "data-version" in html]
        assert len(tables) >= len(history)
        for html in tables:
            # Every face that was sent is on the display, in a row or in this seat's own hand.
            state = history[int(attribute(html, "data-version")) - 1]
            rows = [card for player in state.players for card in player.rows]
            body = html[html.index('id="table"') :]
            assert faces(body) == sorted([*state.display, *rows, *state.players[seat].hand])

    last = pages[0].url
    press(pages[0], "Rematch")
    for page in pages:
        at_version(page, 1)
    assert len({page.url for page in pages} - {last}) == 1


def test_a_move_fits_a_phone_and_a_half_made_choice_survives_a_push(embedded, new_page):
    mover, second, _ = friends_at_table(new_page, embedded.url, "4")
    mover.wait_for_selector("[data-your-turn]")
    mover.locator(".display .pickable").first.tap()
    second.close()
    expect(mover.locator("#table .presence.off")).to_have_count(1)
    expect(mover.get_by_role("button", name="Take 1")).to_be_in_viewport(ratio=1)
    size = mover.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    )
    assert size == [390, 844]


def test_a_card_picked_before_the_scripts_loaded_stays_picked(embedded, new_page):
    page = new_page(embedded.url)
    page.get_by_role("button", name="Play bots").first.tap()
    card = page.locator("[data-your-turn] .pickable:enabled").first.get_attribute("id")
    with page.expect_websocket() as opening:
        page.goto(f"{page.url}?pick={card}")
    page.wait_for_selector("#table .presence.on")
    assert not opening.value.is_closed()
    expect(page.locator(".offer:visible")).to_have_count(1)
