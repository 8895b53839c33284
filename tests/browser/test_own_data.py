import json
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.people import from_menu, press

PASSWORD = "a table for three"


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.tap()


def from_own_menu(page, name):
    page.locator(".menu summary").tap()
    page.locator(".menu").get_by_text(name, exact=True).tap()


def test_from_guest_to_history_replay_export_and_deletion(embedded, new_page):
    page = new_page(embedded.url)
    page.get_by_role("button", name="Play bots").first.tap()
    page.locator("[data-your-turn] .pickable:enabled").first.tap()
    page.locator(".offer:visible").first.tap()
    page.wait_for_selector("#table:not([data-your-turn])")
    from_menu(page, "Resign", "Yes, resign")
    expect(page.locator("#result")).to_be_visible()
    table = page.url

    follow(page, "Lobby")
    from_own_menu(page, "Sign up")
    page.get_by_label("Name", exact=True).fill("Zoë Åberg")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password, again").fill(PASSWORD)
    press(page, "Sign up")
    from_own_menu(page, "History")
    expect(page.locator(".results li")).to_contain_text(["Place 3 of 3"])

    follow(page, "Replay")
    page.get_by_label("To the end").tap()
    expect(page.locator("#result")).to_contain_text("Zoë Åberg")

    page.goto(embedded.url)
    from_own_menu(page, "Settings")
    follow(page, "Privacy")
    with page.expect_download() as download:
        press(page, "Download everything")
    files = ZipFile(download.value.path())
    (record,) = (name for name in files.namelist() if name.startswith("records/"))
    assert "Zoë Åberg" in [player["name"] for player in json.loads(files.read(record))["players"]]

    follow(page, "Delete my account")
    page.get_by_label("Your password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_label("Type your name to confirm").fill("Zoë Åberg")
    press(page, "Delete for good")
    expect(page.get_by_text("Your account is deleted")).to_be_visible()
    page.goto(f"{table}replay/?move=9999")
    expect(page.locator("#result")).to_contain_text("Former player")
    assert "Åberg" not in page.content()
