"""Behind Caddy, set up rightly and wrongly, a site that has no TAFEL_URL."""

from playwright.sync_api import expect

from tests.browser.people import at_version, take_a_card
from tests.harness.cookies import SESSION_COOKIE
from tests.harness.programs import eventually
from tests.harness.proxy import in_front_of, reload_caddy

PLAY_BOTS = '[action="/games/mana-mana/play/"] .play-bots button'
TLS = {"ignore_https_errors": True, "service_workers": "block"}


def test_a_page_connects_again_after_caddy_is_reloaded(embedded, new_page, tmp_path):
    with in_front_of(embedded, tmp_path) as url:
        page = new_page(url)
        with page.expect_websocket(lambda socket: "/t/" in socket.url) as first:
            page.locator(PLAY_BOTS).tap()
        first.value.wait_for_event("framereceived")
        with page.expect_websocket() as second:
            reload_caddy(tmp_path, embedded, url)
        second.value.wait_for_event("framereceived")
        expect(page.locator("#offline")).to_be_hidden()


def test_only_a_refusal_is_not_followed_by_a_new_connection(embedded, new_page):
    page, codes = new_page("about:blank"), [1008, 1000, 1009, 4000]
    page.clock.install()
    page.route_web_socket("**/socket?*", lambda socket: socket.close(code=codes.pop()))
    page.add_init_script("addEventListener('htmx:wsClose', (e) => { last = e.detail.event.code })")
    page.goto(embedded.url)
    eventually(lambda: page.evaluate("window.last") == 1008)
    page.evaluate("addEventListener('htmx:wsConnecting', () => { window.again = true })")
    page.clock.run_for(20_000)
    assert page.evaluate("window.again") is None


def test_it_works_behind_tls(embedded, new_page, tmp_path):
    with in_front_of(embedded, tmp_path, origin="https://localhost") as url:
        page = new_page(url, **TLS)
        page.locator(PLAY_BOTS).tap()
        page.wait_for_selector("#table .presence.on")
    assert "share one address and its limits. Set TAFEL_URL" in embedded.output


def test_a_proxy_that_drops_the_host_is_named(embedded, new_page, tmp_path):
    amended = "header_up Host {upstream_hostport}"
    with in_front_of(embedded, tmp_path, amended, "https://localhost") as url:
        page = new_page(url, **TLS)
        page.locator(PLAY_BOTS).tap()
        expect(page.locator("main")).to_contain_text("set TAFEL_URL")
        expect(page.locator("main")).to_contain_text("the Host header")
    [line] = [line for line in embedded.output.splitlines() if url in line]
    assert "the Host header. Set TAFEL_URL" in line


def test_a_proxy_that_drops_websockets_is_named_and_play_goes_on(embedded, new_page, tmp_path):
    [(match_id, sessions)] = embedded.tables(1, 3)
    with in_front_of(embedded, tmp_path, "header_up -Upgrade") as url:
        page = new_page("about:blank")
        page.context.add_cookies([{"name": SESSION_COOKIE, "value": sessions[0], "url": url}])
        page.goto(f"{url}/t/{match_id}/")
        expect(page.get_by_text("blocks WebSockets")).to_be_visible()
        expect(page.locator("#offline")).to_be_hidden()
        take_a_card(page)
        at_version(page, 2)
    assert "A proxy must pass on WebSockets" in embedded.output
