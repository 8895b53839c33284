import re

from playwright.sync_api import expect

from tests.browser.people import MOVING, from_menu, host_table, join, press, start
from tests.harness.cookies import ANY_SESSION_COOKIE


def table_over_days(page, url):
    page.goto(f"{url}/games/mana-mana/new/")
    page.get_by_role("link", name="Over days").tap()
    page.get_by_label("Your name").fill("Ann")
    press(page, "Open the table")
    page.locator("#start").tap()
    page.wait_for_selector("[data-your-turn]")
    return page.url


def take_a_card(page):
    page.locator("[data-your-turn] .pickable:enabled").first.tap()
    page.locator(".offer:visible").first.tap()


def test_a_move_over_coffee(embedded, new_page):
    page = new_page(embedded.url, **MOVING)
    first, second = (table_over_days(page, embedded.url) for _ in range(2))
    page.goto(f"{embedded.url}/accounts/settings/")
    page.get_by_role("group", name="Confirm each move").get_by_label("On").check()
    press(page, "Save")
    expect(page.get_by_text("Your settings are saved")).to_be_visible()

    page.goto(embedded.url)
    expect(page).to_have_title(re.compile(r"^\(2\) "))
    picture = page.locator(".ongoing img").first
    expect(picture).to_have_js_property("complete", True)
    assert picture.evaluate("image => image.naturalWidth") > 0
    picture.tap()
    expect(page).to_have_url(first)

    page.get_by_label("Your note").tap()
    page.get_by_label("A note that only you see").fill("Collect blue")
    expect(page.get_by_text("Saved.")).to_be_visible()
    page.reload()
    expect(page.locator("#note-text")).to_have_value("Collect blue")

    version = page.get_attribute("#table", "data-version")
    take_a_card(page)
    press(page, "Cancel")
    assert page.get_attribute("#table", "data-version") == version
    page.locator(".offer:visible").first.tap()
    press(page, "Confirm")
    expect(page.locator("#table")).to_have_attribute("data-version", str(int(version) + 3))

    page.locator("#turn-count").tap()
    expect(page).to_have_url(second)
    page.goto(first)
    expect(page.locator("#recap li")).to_have_count(2)
    page.get_by_role("link", name="Play it back").tap()
    expect(page.get_by_text("Up to date")).to_be_visible()

    page.goto(first)
    page.context.clear_cookies(name=ANY_SESSION_COOKIE)
    page.get_by_label("Your note").tap()
    page.get_by_label("A note that only you see").fill("Typed after a logout")
    expect(page.get_by_text("Not saved yet")).to_be_visible()


def test_friends_finish_later_and_the_next_match_is_one_tap_away(embedded, new_page):
    host = host_table(new_page, embedded.url)
    pages = start(host, *(join(new_page, host, name) for name in ("Ben", "Cy")))
    mover, live = pages[0], host.url
    other = table_over_days(mover, embedded.url)
    mover.goto(live)
    from_menu(mover, "Finish it later", "Ask the others")
    for page in pages[1:]:
        press(page, "Agree")
    expect(mover.locator("#clock")).to_have_text(re.compile("3d 0h|2d 23h"))
    expect(mover.locator("#turn-count b")).to_have_text("2")
    take_a_card(mover)
    link = mover.get_by_role("link", name="Next match")
    expect(link).to_be_visible()
    box = link.bounding_box()
    assert box["y"] + box["height"] <= mover.locator("#table").bounding_box()["y"]
    link.tap()
    expect(mover).to_have_url(other)
