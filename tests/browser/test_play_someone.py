"""Two visitors who never see each other on the front page end up in one match."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import DESKTOP, press

FIVE_MINUTES_PASS = """
from datetime import timedelta
from django.db.models import F
from games.models import Search
Search.objects.update(started_at=F("started_at") - timedelta(minutes=5))
"""


@pytest.mark.parametrize("own_site", ["embedded"], indirect=True)
def test_one_plays_bots_meanwhile_and_finds_that_match_waiting_afterwards(own_site, new_page):
    ann = new_page(own_site.url)
    ann.get_by_role("checkbox", name="Manga Manga").uncheck()
    press(ann, "Find players")
    expect(ann.locator("#search")).to_contain_text("Looking for players")
    own_site.shell(FIVE_MINUTES_PASS)
    ann.locator("#search").get_by_role("button", name="Fill with bots").tap()
    expect(ann.get_by_role("link", name="Searching…")).to_be_visible()
    against_bots = ann.url

    ben = new_page(own_site.url, **DESKTOP)
    expect(ben.locator("#search")).to_contain_text("Someone is waiting")
    ben.get_by_role("button", name="Find players").press("Enter")
    expect(ann.locator("#alerts")).to_contain_text("Ready for Battle Royale with Guest")
    press(ann, "Ready")
    expect(ann.locator("#alerts")).to_contain_text("Waiting for the others")
    ben.locator("#alerts").get_by_role("button", name="Ready").press("Enter")
    for page in (ann, ben):
        expect(page.locator("body.battle-royale #table .presence.on")).to_have_count(2)
        expect(page.locator(".alert")).to_have_count(0)
    assert ann.url == ben.url

    ann.goto(against_bots)
    expect(ann.locator("#table[data-your-turn]")).to_be_visible()
