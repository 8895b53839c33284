"""Each page is made in this process, and a running site gives it its styles and scripts."""

import re
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import sync_playwright

from tests.browser.audit import AXE, NARROWEST, axe_findings, overflows
from tests.harness.pages import Album
from tests.harness.programs import chromium
from tests.harness.visitor import Visitor

AXE_PATH = "/axe.js"
MOVES_ON = r'<meta http-equiv="refresh".*?>| hx-trigger=".*?"'


class Showing(BaseHTTPRequestHandler):
    """A server, since a browser whose requests Playwright answers keeps nothing in its cache."""

    def do_GET(self):
        status, headers, body = self.answer()
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(body)

    def answer(self):
        if self.path in self.server.own:
            kind = "text/javascript" if self.path == AXE_PATH else "text/html"
            headers = {"Content-Type": f"{kind}; charset=utf-8", "Cache-Control": "max-age=3600"}
            return 200, headers, self.server.own[self.path].encode()
        # No page may move on by itself while it is being looked at.
        if self.path == "/healthz":
            return 503, {}, b""
        got = self.server.site.get(self.path)
        headers = {"Content-Type": got.headers["content-type"], "Cache-Control": "max-age=3600"}
        return got.status_code, headers, got.content

    def log_message(self, *arguments):
        pass


@contextmanager
def served(pages, site):
    with ThreadingHTTPServer(("127.0.0.1", 0), Showing) as server:
        server.site, server.own = Visitor(site.url), {AXE_PATH: AXE}
        for number, html in enumerate(pages.values()):
            server.own[f"/{number}"] = re.sub(MOVES_ON, "", html)
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def each_shown(pages, site):
    script_errors = []
    with served(pages, site) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        page = browser.new_page(
            viewport=NARROWEST, reduced_motion="reduce", service_workers="block"
        )
        page.on("pageerror", script_errors.append)
        page.route_web_socket("**/socket?*", lambda socket: None)
        for number, name in enumerate(pages):
            page.goto(f"{url}/{number}")
            page.add_script_tag(url=AXE_PATH)
            page.evaluate("document.fonts.ready")
            assert script_errors == [], name
            yield name, page


def test_every_page_passes_axe_and_fits_the_narrowest_phone_in_german(embedded, db, smtp):
    pages = Album().pages("de")
    faults = {
        name: found
        for name, page in each_shown(pages, embedded)
        if (found := axe_findings(page) + overflows(page))
    }
    assert len(pages) > 80
    assert faults == {}
