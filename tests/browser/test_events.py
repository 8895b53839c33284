import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.audit import axe_findings, overflows
from tests.browser.people import DESKTOP, press
from tests.harness.cookies import SESSION_COOKIE
from tests.harness.visitor import Visitor

ON_PHONES = ["Ben", "Zoe"]
# These join by the same form, and keep no page open: a browser for each would only take time.
OTHERS = ["Di", "Ed", "Flo", "Gil", "Hal", "Ivy", "Jo", "Kai", "Lu", "Max"]
COUNT_TAPS = """addEventListener("click", ({ isTrusted }) => {
  localStorage.taps = Number(localStorage.taps ?? 0) + isTrusted;
}, { capture: true })"""
AT_A_TABLE = re.compile("/t/")
# Everyone resigns, apart from the first person in the alphabet at each table. That is never Zoe,
# so no table waits for her dead phone to come back and win.
PLAY_THE_ROUND = """
from games.features.events.models import Event
from tests.games.features.events.steps import concede_round
concede_round(Event.objects.get())
"""


def logged_in(new_page, site, session, path, **options):
    page = new_page("about:blank", **options)
    page.context.add_cookies([{"name": SESSION_COOKIE, "value": session, "url": site.url}])
    page.context.add_init_script(COUNT_TAPS)
    page.goto(site.url + path)
    return page


def join(new_page, link, name):
    page = new_page(link)
    page.get_by_label("Your name").fill(name)
    press(page, "Join the event")
    expect(page.get_by_text("You are in.")).to_be_visible()
    return page


def start_round(organiser, number, *phones):
    press(organiser, f"Start round {number}")
    for phone in phones:
        expect(phone).to_have_url(AT_A_TABLE)
        expect(phone.locator("#table .presence.on").first).to_be_visible()


def come_back(site, link, *phones):
    site.shell(PLAY_THE_ROUND)
    for phone in phones:
        expect(phone).to_have_url(link)


def faults_of(page):
    return axe_findings(page) + overflows(page)


@pytest.mark.parametrize("own_site", ["embedded"], indirect=True)
def test_a_night_for_fourteen_takes_the_organiser_a_few_taps(new_page, own_site):
    session = own_site.shell(
        "from tests.harness.seating import session_of\n"
        "from tests.harness.tables import person\n"
        "print(session_of(person('Ann')))"
    )
    ann = logged_in(new_page, own_site, session, "/events/new/")
    ann.get_by_label("Name of the event").fill("Tuesday night")
    # No clock may run out while a slow machine goes through the night.
    ann.get_by_text("More options").tap()
    ann.get_by_role("group", name="Time for a turn").get_by_label("5 min", exact=True).check()
    press(ann, "Make the event")
    link = ann.get_by_label("The event’s link").input_value()
    path = urlsplit(link).path
    link = own_site.url + path
    ann.evaluate("localStorage.taps = 0")
    hall = logged_in(new_page, own_site, session, f"{path}tv/", **DESKTOP)

    ben, zoe = (join(new_page, link, name) for name in ON_PHONES)
    for name in OTHERS:
        visitor = Visitor(own_site.url)
        visitor.get(path)
        visitor.post(f"{path}join/", name=name)
    expect(hall.get_by_role("heading", name="13 players")).to_be_visible()
    expect(hall.get_by_text("Scan to join")).to_be_visible()
    start_round(ann, 1, ann, ben, zoe)
    expect(hall.locator(".fixture progress")).to_have_count(4)

    # Nel comes late, and Zoe's phone dies.
    nel = join(new_page, link, "Nel")
    zoe.close()
    come_back(own_site, link, ann, ben)
    expect(hall.locator(".ranking tbody tr")).to_have_count(14)
    start_round(ann, 2, ann, ben, nel)
    expect(hall.get_by_role("heading", name="Round 2 of 3")).to_be_visible()
    expect(hall.locator("#code")).to_be_in_viewport(ratio=1)

    own_site.kill()
    expect(hall.get_by_text("Reconnecting…")).to_be_visible()
    own_site.start()
    expect(hall.get_by_text("Reconnecting…")).to_be_hidden()
    come_back(own_site, link, ann, ben, nel)

    # Max has gone home.
    ann.get_by_text("Who is here").tap()
    row = ann.locator("#people li", has_text="Max")
    row.get_by_role("button", name="Take out").tap()
    expect(ann.get_by_role("row", name="Max has left")).to_be_visible()
    assert faults_of(ann) == []
    start_round(ann, 3, ann, ben, nel)
    expect(hall.get_by_role("heading", name="Round 3 of 3")).to_be_visible()
    expect(hall.locator(".fixture li")).to_have_count(13)
    assert faults_of(hall) == []
    come_back(own_site, link, ann, ben, nel)

    for page in (ann, nel, hall):
        expect(page.locator(".podium .place-1").first).to_be_visible()
        expect(page.get_by_role("row", name="Ann 18")).to_be_visible()
    assert faults_of(nel) == []
    assert ann.evaluate("localStorage.taps") == "5"
    assert "Traceback" not in own_site.output
