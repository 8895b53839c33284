import pytest
from playwright.sync_api import expect

from games.catalog import current_games
from tests.browser.conftest import PHONE
from tests.browser.weight import seated_visit

WORKER_IS_READY = "navigator.serviceWorker.ready.then(() => document.fonts.ready).then(() => true)"
WITH_PORTRAITS = """
from games.features.portraits.actions import PORTRAITS, choose_portrait
from games.matches.models import Seat
for seat, portrait in zip(Seat.objects.filter(match={!r}).order_by("position"), PORTRAITS):
    choose_portrait(seat.user, portrait)
"""


@pytest.mark.parametrize("slug", current_games())
def test_a_first_visit_to_a_full_table_transfers_under_150_kb(browser, embedded, slug):
    ((table, sessions),) = embedded.tables(1, max(current_games()[slug].seat_counts), game=slug)
    embedded.shell(WITH_PORTRAITS.format(table))
    with seated_visit(browser, embedded, sessions[0], locale="de-DE", **PHONE) as (page, meter):
        page.goto(f"{meter.url}/t/{table}/", wait_until="networkidle")
        page.wait_for_selector("#table .presence.on")
        page.evaluate(WORKER_IS_READY)
        assert 50_000 < meter.received < 150_000


def play_bots(new_page, url, slug):
    """The first tap."""
    page = new_page(url)
    page.on("websocket", lambda socket: setattr(page, "socket", socket))
    page.locator(f'[action="/games/{slug}/play/"]').get_by_role("button", name="Play bots").tap()
    page.wait_for_selector("#table .presence.on")
    return page


@pytest.mark.smoke
def test_three_taps_from_the_front_page_take_a_card(embedded, new_page):
    page = play_bots(new_page, embedded.url, "mana-mana")
    page.locator(".display .pickable:enabled").first.tap()
    page.locator(".offer.take:visible").tap()
    expect(page.locator("#hand .card")).to_have_count(1)


@pytest.mark.smoke
def test_two_taps_from_the_front_page_play_a_card_on_the_island(embedded, new_page):
    page = play_bots(new_page, embedded.url, "battle-royale")
    # A bot's battle may first ask the newcomer whom to capture, and that is a move too.
    first = page.locator('#tray [name="move"]:enabled').first
    first.wait_for()
    asked = page.input_value('[name="prompt"]')
    first.tap()
    expect(page.locator('[name="prompt"]')).not_to_have_value(asked)


def test_two_taps_from_the_front_page_slap_down_a_card(embedded, new_page):
    page = play_bots(new_page, embedded.url, "manga-manga")
    warrior = page.locator('.slot[data-card*="/"] button:enabled').first
    warrior.wait_for()
    expect(page.locator("#call")).to_be_hidden()
    # Whether the card fits and wins is up to the deal and the bots, so sending it is enough.
    with page.socket.expect_event("framesent", lambda sent: '"play ' in sent):
        warrior.tap()
