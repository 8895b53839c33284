"""A thumb taps twice, a line is slow, and a network goes."""

import time

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.battle_royale import seed_that_deals, two_friends
from tests.browser.people import host_table, in_a_match, join, press
from tests.harness.visitor import PATIENCE

PASSWORD = "a table for three"


def middle_of(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_again_once_it_appears(page, spot, selector):
    """The second tap lands in the very frame in which this has come under the finger.

    The page's timers stand still meanwhile, so a slow machine makes the taps no further apart.
    """
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    page.touchscreen.tap(*spot)
    page.wait_for_selector(selector)
    page.clock.run_for(250)
    page.touchscreen.tap(*spot)
    page.clock.resume()


def test_a_second_tap_on_a_card_does_not_end_the_turn(embedded, new_page):
    mover, _ = two_friends(embedded, new_page, seed_that_deals("1x4"))
    x, y = middle_of(mover.locator("#hand button").last)
    spot = x, y + 20
    tap_again_once_it_appears(mover, spot, "#done")
    done = mover.locator("#done").bounding_box()
    assert done["x"] < spot[0] < done["x"] + done["width"]
    assert done["y"] < spot[1] < done["y"] + done["height"]
    press(mover, "Undo")
    expect(mover.locator('#board[data-phase="card"] #card-1x4')).to_be_enabled()


DRAGONS = """
from msgspec import json
from games.matches.store.editing import edit_match
with edit_match({match_id!r}) as table:
    for seat in range(2):
        table.state = table.state.with_player(seat, hand=("dragon",) * 6)
    table.match.snapshot = json.encode(table.state).decode()
"""


def test_a_second_tap_on_a_dragon_chooses_no_colour(embedded, new_page):
    in_turns = {"game": "manga-manga", "options": {"pace": "turns"}}
    pages = in_a_match(new_page, embedded, 2, in_turns)
    pages[0].wait_for_selector(".wanted")
    embedded.shell(DRAGONS.format(match_id=pages[0].url.split("/")[-2]))
    for page in pages:
        page.reload()
    mover = next(page for page in pages if page.get_attribute("#table", "data-your-turn"))
    x, y = middle_of(mover.locator(".slot button").nth(3))
    touch, now = mover.context.new_cdp_session(mover), time.time()
    for at in (now, now + 0.2):
        for kind, points in [("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])]:
            event = {"type": kind, "touchPoints": points, "timestamp": at}
            touch.send("Input.dispatchTouchEvent", event)
    under = "([x, y]) => document.elementFromPoint(x, y).closest('button')?.value"
    assert mover.evaluate(under, [x, y]).startswith("play dragon")
    expect(mover.locator("#wheel")).to_be_visible()
    expect(mover.locator(".slot button:visible")).to_have_count(6)


def test_removing_twice_removes_one_friend_who_can_be_let_back_in(embedded, new_page):
    host = host_table(new_page, embedded.url)
    ben, _ = (join(new_page, host, name) for name in ("Ben", "Cy"))
    expect(host.get_by_label("Remove Cy")).to_be_visible()
    tap_again_once_it_appears(host, middle_of(host.get_by_label("Remove Ben")), ".outsiders")
    expect(ben.get_by_text("The host has removed you")).to_be_visible()
    press(host, "Let back in")
    expect(ben.get_by_role("button", name="Give up my seat")).to_be_visible()
    expect(host.locator(".waiting-seats .name")).to_have_text(["Ann", "Cy", "Ben"])


def test_a_phrase_that_is_tapped_twice_is_said_once(embedded, new_page):
    host = host_table(new_page, embedded.url)
    host.locator("#open-chat").tap()
    first, second = host.locator("#chat [name=phrase]").all()[:2]
    first.evaluate("button => { button.click(); button.click(); }")
    second.tap()
    expect(host.locator("#chat-lines p")).to_have_text([first.inner_text(), second.inner_text()])


def test_without_scripts_a_new_page_waits_a_moment_before_it_takes_a_tap(embedded, new_page):
    page = new_page("about:blank", java_script_enabled=False, reduced_motion="reduce")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.goto(embedded.url)
    play = page.get_by_role("button", name="Play bots").first
    expect(play).to_have_css("pointer-events", "none")
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    expect(play).to_have_css("pointer-events", "auto")
    play.tap()
    page.wait_for_selector("#table")
    page.goto(f"{page.url.partition('?')[0]}?reloaded")
    expect(page.locator("button").first).to_have_css("animation-name", "none")


def lose_the_first_answer(page, pattern):
    """The server gets the form and answers, but the browser has given up on it."""

    def swallow(route):
        request = route.request
        cookies = "; ".join(f"{c['name']}={c['value']}" for c in page.context.cookies())
        headers = {"Content-Type": request.headers["content-type"], "Cookie": cookies}
        options = {"headers": headers, "trust_env": False, "timeout": PATIENCE}
        assert httpx.post(request.url, content=request.post_data, **options).status_code == 302
        route.fulfill(status=204)

    page.route(pattern, swallow, times=1)
    return page.expect_response(lambda response: response.status == 204)


@pytest.mark.parametrize("scripts", [True, False])
def test_taking_a_seat_and_signing_up_twice_on_a_slow_line(embedded, new_page, scripts):
    host, name = host_table(new_page, embedded.url), f"Gus{scripts}"
    gus = new_page(host.url, java_script_enabled=scripts, service_workers="block")
    gus.get_by_label("Your name").fill("Gus")
    with lose_the_first_answer(gus, "**/join/"):
        press(gus, "Take a seat")
    press(gus, "Take a seat")
    gus.wait_for_selector("[data-inside]")
    gus.goto(f"{embedded.url}/accounts/signup/")
    gus.locator("[name=username]").fill(name)
    for field in gus.locator("[type=password]").all():
        field.fill(PASSWORD)
    with lose_the_first_answer(gus, "**/signup/"):
        press(gus, "Sign up")
    press(gus, "Sign up")
    expect(gus.locator(".masthead summary")).to_have_text(name)
    expect(host.locator(".waiting-seats .name")).to_have_text(["Ann", name])


def test_a_move_that_was_tapped_offline_says_that_it_was_not_sent(embedded, new_page):
    mover = in_a_match(new_page, embedded)[0]
    mover.locator(".display .pickable:enabled").first.tap()
    mover.context.set_offline(True)
    mover.get_by_role("button", name="Take 1").tap()
    expect(mover.get_by_text("That was not sent.")).to_be_visible()
    mover.context.set_offline(False)
    mover.get_by_role("button", name="Take 1").tap()
    expect(mover.locator("#table")).not_to_have_attribute("data-your-turn", "Your turn")
    expect(mover.get_by_text("That was not sent.")).to_be_hidden()
