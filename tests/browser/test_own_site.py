"""A host makes the site their club's: its name, logo and colour, and the login that it has."""

import random
import re

import httpx
from PIL import Image
from playwright.sync_api import expect

from games.http.body_limit import LARGEST_PICTURE
from tests.browser.audit import axe_findings, overflows
from tests.harness import provider as real
from tests.harness.pictures import saved
from tests.harness.programs import eventually
from tests.harness.site import Site

NAME, PASSWORD = "Spellenclub De Dobbelsteen", "a table for three"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def choose_logo(page, content):
    file = {"name": "logo.png", "mimeType": "image/png", "buffer": content}
    page.get_by_label("Logo", exact=True).set_input_files(file)


def shows_the_club(page):
    expect(page).to_have_title(re.compile(NAME))
    expect(page.locator(".brand img")).to_have_js_property("naturalWidth", 64)
    expect(page.locator(".own-welcome")).to_have_css("border-left-color", "rgb(117, 103, 0)")


def test_the_first_admin_makes_the_site_theirs_and_a_restore_keeps_it(tmp_path, new_page):
    with Site(tmp_path) as site:
        link = eventually(lambda: re.search(r"/accounts/first-admin/\S+", site.output))[0]
        page = new_page(site.url + link)
        page.get_by_label("Name", exact=True).fill("Ida")
        for field in page.locator("[type=password]").all():
            field.fill(PASSWORD)
        button(page, "Sign up").click()
        expect(page.locator(".findings")).to_contain_text("fully migrated")
        assert axe_findings(page) + overflows(page) == []

        page.get_by_label("The site’s name").fill(NAME)
        page.get_by_label("Accent colour").fill("#ffe100")
        page.get_by_label("Welcome text").fill("Every Tuesday at the library.")
        expect(button(page, "Save")).to_have_css("background-color", "rgb(117, 103, 0)")
        choose_logo(page, bytes(LARGEST_PICTURE + 1))
        expect(page.locator("[name=logo]:invalid")).to_be_visible()
        # Far more than any other form may send.
        photo = Image.frombytes("RGB", (400, 300), random.Random(1).randbytes(360_000))
        choose_logo(page, content := saved(photo).read())
        action = page.locator("form.slim").evaluate("form => form.action")
        button(page, "Save").click()
        shows_the_club(page)
        assert axe_findings(page) + overflows(page) == []

        unasked = httpx.post(action.partition("?")[0], files={"logo": content}, trust_env=False)
        assert unasked.status_code == 413
        too_large = page.request.post(action, data=bytes(LARGEST_PICTURE + 10**5))
        assert "A logo can have 20 MB." in too_large.text()
        assert site.run("backup", tmp_path / "club.zip").returncode == 0
        page.close()

    (elsewhere := tmp_path / "elsewhere").mkdir()
    restored = Site(elsewhere)
    assert restored.run("restore", tmp_path / "club.zip").returncode == 0
    with restored:
        shows_the_club(page := new_page(restored.url))
        # Another process makes this change.
        restored.shell("from games.models import Configuration as C; C.objects.update(name='Go')")
        page.reload()
        expect(page.locator(".brand")).to_have_text("Go")


def test_a_guest_comes_in_through_the_provider_and_later_deletes_the_account(tmp_path, new_page):
    site = Site(tmp_path)
    with real.provider(tmp_path, f"{site.url}/accounts/oidc/callback/") as provider:
        site.environment |= provider.variables
        with site:
            page = new_page(site.url)
            button(page, "Play bots").first.click()
            expect(page).to_have_url(re.compile("/t/"))
            table = page.url

            def at_the_provider(**fields):
                assert axe_findings(page) + overflows(page) == []
                button(page, "Continue with Club ID").click()
                for name, value in fields.items():
                    page.locator(f"[name={name}]").fill(value)
                page.keyboard.press("Enter")
                page.locator("[value=grant]").click()

            page.goto(f"{site.url}/accounts/login/?next={table.removeprefix(site.url)}")
            at_the_provider(login="dana", password=real.PASSWORD)
            expect(page.get_by_label("Name", exact=True)).to_have_value("dana")
            button(page, "Sign up").click()
            expect(page).to_have_url(table)
            expect(page.locator("main")).to_contain_text("dana")

            page.goto(f"{site.url}/accounts/settings/account/")
            expect(page.locator("main")).to_contain_text("Linked as dana")
            assert axe_findings(page) + overflows(page) == []
            page.goto(f"{site.url}/accounts/data/delete/")
            at_the_provider(password=real.PASSWORD)
            page.get_by_label("Type your name to confirm").fill("dana")
            button(page, "Delete for good").click()
            expect(page.locator(".flashes")).to_contain_text("Your account is deleted")
