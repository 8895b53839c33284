from playwright.sync_api import expect

from tests.browser.people import MOVING, at_version, from_menu, press


def test_a_hint_is_followed_by_touch_and_the_match_is_then_reviewed(embedded, new_page):
    page = new_page(embedded.url, **MOVING)
    page.locator('[action="/games/mana-mana/play/"] .play-bots button').tap()
    press(page, "Hint")
    version = int(page.get_attribute("#table", "data-version"))
    page.locator(".pickable.advised").tap()
    page.locator(".offer:visible").tap()
    at_version(page, version + 1)
    expect(page.locator(".advising")).to_have_count(0)
    from_menu(page, "Resign", "Yes, resign")
    expect(page.locator("#result")).to_contain_text("used 1 hint")
    press(page, "Review")
    page.wait_for_url("**/replay/**", timeout=120_000)
    page.locator("#review .plot").tap(position={"x": 290, "y": 50})
    expect(page.locator("#result")).to_be_visible()
