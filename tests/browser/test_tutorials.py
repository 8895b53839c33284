import pytest
from playwright.sync_api import expect

from games.catalog import current_games
from tests.browser.audit import NARROWEST, axe_findings, overflows
from tests.browser.people import press
from tests.browser.tutorials import begin, follow

AUDITED_STEP = 9
SCROLLS = "document.documentElement.scrollHeight > innerHeight"


def audit(page):
    phone = page.viewport_size
    assert axe_findings(page) == []
    page.set_viewport_size(NARROWEST)
    assert overflows(page) == []
    page.set_viewport_size(phone)


@pytest.mark.parametrize("slug", current_games())
def test_a_newcomer_finishes_the_guided_match_by_touch(hurried, new_page, slug):
    page = begin(new_page, hurried.url, slug)
    for number in follow(page, slug):
        assert not page.evaluate(SCROLLS)
        assert overflows(page) == []
        if number == AUDITED_STEP:
            page.reload()
            expect(page.get_by_role("status").filter(has_text=f"{number} of ")).to_be_visible()
            audit(page)

    expect(page.get_by_role("heading", name="Well done, you win!")).to_be_visible()
    audit(page)
    press(page, "Play bots")
    expect(page.locator('#table[data-status="playing"]')).to_be_visible()
    expect(page.locator("#tutorial")).to_have_count(0)
