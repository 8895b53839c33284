"""Each page is made in this process, and a running site gives it its styles and scripts."""

import re

from playwright.sync_api import sync_playwright

from tests.browser.audit import NARROWEST, axe_findings, overflows
from tests.harness.pages import Album
from tests.harness.programs import chromium


def each_shown(pages, url):
    script_errors = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        page = browser.new_page(
            viewport=NARROWEST, reduced_motion="reduce", service_workers="block"
        )
        page.on("pageerror", script_errors.append)
        page.route_web_socket("**/socket?*", lambda socket: None)
        # No page may move on by itself while it is being looked at.
        page.route("**/healthz", lambda route: route.abort())
        for number, (name, html) in enumerate(pages.items()):
            still = re.sub(r'<meta http-equiv="refresh".*?>| hx-trigger=".*?"', "", html)
            answer = {"body": still, "content_type": "text/html; charset=utf-8"}
            page.route(f"{url}/{number}", lambda route, _, answer=answer: route.fulfill(**answer))
            page.goto(f"{url}/{number}")
            page.evaluate("document.fonts.ready")
            assert script_errors == [], name
            yield name, page


def test_every_page_passes_axe_and_fits_the_narrowest_phone_in_german(embedded, db, smtp):
    pages = Album().pages("de")
    faults = {
        name: found
        for name, page in each_shown(pages, embedded.url)
        if (found := axe_findings(page) + overflows(page))
    }
    assert len(pages) > 80
    assert faults == {}
