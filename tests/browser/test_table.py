"""What the platform does at any game's table."""

from playwright.sync_api import expect

from tests.browser.people import (
    DESKTOP,
    at_version,
    from_menu,
    host_table,
    in_a_match,
    join,
    press,
    take_a_card,
)
from tests.harness.site import Site


def test_the_host_runs_the_table_and_the_lobby_follows(embedded, new_page):
    lobby = new_page(embedded.url)
    host = host_table(
        new_page, embedded.url, "Anyone in the lobby", "Only host and watch", **DESKTOP
    )
    line = lobby.locator(f":is(#lobby, #watch) a[href='{host.url.removeprefix(embedded.url)}']")
    ben, cy = join(new_page, host, "Ben"), join(new_page, host, "Cy")
    expect(line).to_contain_text("Ben and Cy")
    press(host, "Remove Cy")
    expect(cy.get_by_text("The host has removed you from this table.")).to_be_visible()
    press(host, "Easy")
    expect(ben.locator(".waiting-seats")).to_contain_text("easy")
    press(host, "Fill with bots and start")
    expect(ben.locator("#hand")).to_be_visible()
    expect(host.locator(".place")).to_have_count(3)
    expect(host.locator("#hand")).to_have_count(0)
    expect(line).to_contain_text("Watch")


def test_a_host_names_the_table_and_a_match_with_bots_has_no_chat(embedded, new_page):
    host = host_table(new_page, embedded.url)
    watcher = new_page(host.url)
    host.get_by_role("link", name="Table settings").tap()
    host.get_by_label("Name of the table").fill("Friday night")
    press(host, "Save")
    expect(watcher.locator(".table-name")).to_have_text("Friday night")
    expect(host.locator("#table .presence.on")).to_be_visible()
    expect(host.locator("#open-chat")).to_be_visible()
    press(host, "Fill with bots and start")
    expect(host.locator("#open-chat")).to_be_hidden()


def test_a_guest_gets_the_seat_back_in_another_browser(embedded, new_page):
    in_chat_app = join(new_page, host_table(new_page, embedded.url), "Ben")
    link = in_chat_app.locator(".invitation").get_by_label("Your personal link").input_value()
    in_chat_app.close()
    browser = new_page(link)
    press(browser, "Yes, back to my seat")
    expect(browser.locator(".waiting-seats .nameplate", has_text="Ben")).to_contain_text("you")


def test_friends_pause_play_on_and_resign(embedded, new_page):
    first, second, third = in_a_match(new_page, embedded)
    from_menu(first, "Ask for a pause")
    press(second, "Agree")
    press(third, "Agree")
    expect(first.locator("#status")).to_contain_text("Paused")
    press(third, "Play on")
    take_a_card(first)
    for page in (first, third):
        from_menu(page, "Resign", "Yes, resign")
    expect(second.locator("#result")).to_contain_text("You win!")


def test_a_second_tab_and_a_phone_that_lost_its_network_catch_up(embedded, new_page):
    first, second, _ = in_a_match(new_page, embedded)
    tab = first.context.new_page()
    tab.goto(first.url)
    # The first socket swallows everything, as one does whose network has silently gone.
    sockets = []

    def route(socket):
        sockets.append(socket)
        if len(sockets) > 1:
            socket.connect_to_server()

    second.route_web_socket("**/socket?*", route)
    second.reload()
    take_a_card(tab)
    at_version(first, 2)
    take_a_card(second)
    at_version(first, 3)
    assert len(sockets) == 2


def test_a_move_without_sockets_is_not_lost_behind_a_slow_poll(embedded, new_page):
    first, second, _third = in_a_match(new_page, embedded)
    first.route_web_socket("**/socket?*", lambda socket: socket.close(code=1013))
    first.reload()
    # A poll is never answered.
    first.route(first.url, lambda route: route.request.method == "GET" or route.continue_())
    first.wait_for_event("request", lambda request: request.url == first.url)
    take_a_card(first)
    at_version(first, 2)
    at_version(second, 2)


def test_a_match_goes_on_through_a_restart_and_on_a_network_without_sockets(tmp_path, new_page):
    with Site(tmp_path) as site:
        first, second, third = in_a_match(new_page, site, service_workers="allow")
        site.kill()
        expect(first.get_by_text("Reconnecting…")).to_be_visible()
        site.start()
        expect(first.get_by_text("Reconnecting…")).to_be_hidden()
        second.route_web_socket("**/socket?*", lambda socket: socket.close(code=1013))
        second.reload()
        take_a_card(first)
        take_a_card(second)
        at_version(third, 3)
