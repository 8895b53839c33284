"""Today's deal in two browsers, each of which talks to a web process of its own."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import press, seated
from tests.harness import servers
from tests.harness.migrated import migrated_postgresql
from tests.harness.programs import free_port
from tests.harness.site import Site

# Midnight may come between the two players' taps, so tomorrow has the same deal.
SAME_DEAL_TOMORROW = """
from datetime import timedelta
from games.catalog import find_game
from games.features.daily.actions import todays_deal
deal = todays_deal(find_game("mana-mana"))
deal.pk, deal.day = None, deal.day + timedelta(days=1)
deal.save()
"""
# The cache says that the bot is at work, so no real one is started.
FINISHED_BEFORE_THE_BOT = """
from django.core.cache import cache
from django.db import transaction
from games.features.daily.actions import todays_deal
from tests.games.features.daily.steps import MANA, finished
from tests.harness.seating import session_of
from tests.harness.tables import guest
with transaction.atomic():
    deal, ann = todays_deal(MANA), guest("Ann")
    cache.set(f"daily:{deal.pk}", 1, 3600)
print(finished(ann), session_of(ann), deal.get_absolute_url())
"""
BOT_ANSWERS = """
from games.features.daily.models import Attempt
from games.features.daily.strong import try_deal
try_deal(Attempt.objects.get().deal_id, [2, 30])
"""
TURN_OR_END = """answered => {
  const table = document.querySelector("#table").dataset;
  return table.status === "finished" || (table.yourTurn && table.version !== answered);
}"""
SEND_LAST_MOVE = """() => {
  const { version } = document.querySelector("#table").dataset;
  const moves = [...document.querySelectorAll("#table [name=move]")];
  moves.sort((one, other) => (one.value < other.value ? -1 : 1));
  document.querySelector("#moves").requestSubmit(moves.pop());
  return version;
}"""


@pytest.fixture
def two_processes(tmp_path, postgresql):
    variables = {"DATABASE_URL": migrated_postgresql(postgresql), "TAFEL_TIME_SCALE": "0.02"}
    with (
        servers.redis_server() as broker,
        Site(tmp_path, REDIS_URL=broker.url, **variables) as site,
    ):
        site.shell(SAME_DEAL_TOMORROW)
        yield site.url, site.serve(free_port())
        assert "Traceback" not in site.output, site.output


def begin(new_page, url):
    page = new_page(url, permissions=["clipboard-read", "clipboard-write"])
    page.locator("#todays-deals").tap()
    press(page, "Play Mana Mana")
    expect(page.locator("#table .presence.on")).to_have_count(1)
    return page


def play_to_the_end(page):
    answered = None
    while page.wait_for_function(TURN_OR_END, arg=answered) and not page.locator("#result").count():
        answered = page.evaluate(SEND_LAST_MOVE)
    record = page.request.get(f"{page.url}record.json").json()
    return [(entry["by"], entry["move"]) for entry in record["log"]], record["result"]


def test_two_browsers_make_the_same_moves_and_get_the_same_result(two_processes, new_page):
    first, second = (begin(new_page, url) for url in two_processes)
    assert play_to_the_end(first) == play_to_the_end(second)
    expect(second.locator("#daily-result")).to_contain_text("Place of the day")

    second.evaluate("delete Navigator.prototype.share")
    second.locator(".share-line button").tap()
    expect(second.locator(".share-line button")).to_have_text("Copied")
    line = second.evaluate("navigator.clipboard.readText()")
    assert line.startswith("Mana Mana, the deal of ")
    assert line.endswith(f" {two_processes[1]}/daily/")

    second.get_by_role("link", name="The day’s table").tap()
    expect(second.locator(".day-table .you .medal")).to_have_text("1")


@pytest.mark.parametrize("own_site", ["production"], indirect=True)
def test_the_strong_bots_result_arrives_on_pages_that_are_open(own_site, new_page):
    match_id, session, day = own_site.shell(FINISHED_BEFORE_THE_BOT).split()
    table, days_table = (seated(new_page, own_site, match_id, session) for _ in range(2))
    days_table.goto(f"{own_site.url}{day}")
    for page in (table, days_table):
        expect(page.locator(".against-strong")).to_contain_text("is still playing")
    own_site.shell(BOT_ANSWERS)
    for page in (table, days_table):
        expect(page.locator(".against-strong")).to_contain_text("You beat the Strong bot!")
        expect(page.locator(".share-line")).to_contain_text("I beat the Strong bot")
    expect(days_table.locator("[hx-trigger]")).to_have_count(0)
