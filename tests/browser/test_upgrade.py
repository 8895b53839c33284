import signal

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS, PHONE, STILL
from tests.browser.people import at_version, in_a_match, take_a_card
from tests.harness import release
from tests.harness.site import CHECKOUT, Site

MARK = "window.isSamePage = true"


@pytest.fixture
def pages(browser):
    """`new_page` would fail on the first release's script errors while the site is away."""
    pages = [browser.new_page(**PHONE, **STILL, service_workers="block") for _ in range(3)]
    for page in pages:
        page.set_default_timeout(PATIENCE_MS)
    yield pages
    for page in pages:
        page.close()


def test_pages_of_the_first_release_reload_after_an_upgrade_and_play_on(tmp_path, pages):
    with Site(tmp_path, tafel=release.unpack(tmp_path / "code")) as site:
        stored = release.fill(site)
        for page, session in zip(pages, stored["sessions"], strict=False):
            page.context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])
            page.goto(f"{site.url}/t/{stored['playing'][0]}/")
        version = int(pages[0].get_attribute("#table", "data-version"))

        site.stop("serve", signal.SIGTERM)
        site.tafel = CHECKOUT
        site.start()

        for page in pages:
            page.wait_for_selector('[ws-connect*="files="]')
        take_a_card(next(page for page in pages if page.locator(".pickable:enabled").count()))
        for page in pages:
            at_version(page, version + 1)


def test_a_restart_without_an_upgrade_reloads_no_table_and_no_tv(tmp_path, new_page):
    with Site(tmp_path) as site:
        players = in_a_match(new_page, site)
        pages = [*players, new_page(f"{players[0].url}tv/")]
        for page in pages:
            page.evaluate(MARK)

        site.stop("serve", signal.SIGTERM)
        site.start()

        for version, player in enumerate(players[:2], 2):
            expect(player.locator("#offline")).to_be_hidden()
            take_a_card(player)
            for page in pages:
                at_version(page, version)
        assert all(page.evaluate("window.isSamePage") for page in pages)
