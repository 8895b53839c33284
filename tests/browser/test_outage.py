import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus

from tests.harness import servers
from tests.harness.site import Site
from tests.harness.visitor import Visitor


def test_without_its_database_a_table_is_reconnecting_and_then_goes_on(tmp_path, new_page):
    with servers.postgresql() as database, Site(tmp_path, DATABASE_URL=database.url()) as site:
        page = new_page(site.url)
        page.locator('[action="/games/mana-mana/play/"] .play-bots button').tap()
        page.wait_for_selector("#table .presence.on")
        database.stop()
        expect(page.locator("#offline")).to_be_visible()
        latecomer = new_page(page.url)
        expect(latecomer.get_by_role("heading")).to_have_text("Reconnecting…")
        with pytest.raises(InvalidStatus, match="503"):
            Visitor(site.url).socket("/")
        database.start()
        expect(page.locator("#offline")).to_be_hidden()
        page.wait_for_selector("[data-your-turn]")
        version = int(page.get_attribute("#table", "data-version"))
        page.locator(".display .pickable").first.tap()
        page.locator(".offer:visible").tap()
        expect(latecomer.locator(f"#told-{version}")).to_be_attached()
