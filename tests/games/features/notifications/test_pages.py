import re

from django.contrib.staticfiles import finders

from accounts.models import User
from games.features.notifications.choices import choices_of, stop_mail
from tests.harness.notices import give_address

HOURS = {"quiet_from": "22:00:00", "quiet_until": "07:30:00"}


def ticked(page):
    return re.findall(r'name="(push|mail)" value="([\w-]+)" checked', page.text)


def test_kinds_are_chosen_for_each_channel(
    over_days, invite, ann, ben, client_of, inbox, phone, wait_and_notify
):
    browser = client_of(ann)
    assert len(ticked(browser.get("/notices/"))) == 10
    page = browser.post("/notices/", {"push": "turn", "mail": "invitation", **HOURS}, follow=True)
    assert ticked(page) == [("push", "turn"), ("mail", "invitation")]
    waiting = over_days()
    invite(ben, ann)
    wait_and_notify(hours=1)
    assert phone.titles == ["Your turn in Mana Mana"]
    assert [mail["Subject"] for mail in inbox] == ["Ben invites you to Mana Mana"]
    assert waiting not in inbox[0].get_body(["plain"]).get_content()


def test_quiet_hours_must_have_a_length(ann, client_of):
    fields = {"has_quiet_hours": "on", "quiet_from": "08:00:00", "quiet_until": "08:00:00"}
    assert "must end at another time" in client_of(ann).post("/notices/", fields).text
    assert not choices_of(ann).has_quiet_hours


def test_a_site_without_mail_offers_none_and_keeps_what_was_chosen(ann, client_of):
    stop_mail(ann)
    page = client_of(ann).post("/notices/", {"push": "turn", **HOURS}, follow=True)
    assert "This site sends none." in page.text
    assert 'name="mail"' not in page.text
    assert not choices_of(ann).wants("turn", "mail")


def test_the_page_says_where_mail_goes_or_why_it_does_not(ann, ben, smtp, client_of):
    guest = User.objects.create(username="guest:1", is_guest=True, nickname="Gil")
    give_address(ben, verified=False)
    assert give_address(ann) in client_of(ann).get("/notices/").text
    assert "only to a confirmed address" in client_of(ben).get("/notices/").text
    assert "needs an account" in client_of(guest).get("/notices/").text


def test_the_manifest_has_the_icons_that_installing_needs(db, client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    assert all(finders.find(icon["src"].removeprefix("/static/")) for icon in icons)


def test_the_offline_page_is_the_same_for_everyone(ann, client, client_of):
    assert client_of(ann).get("/offline/").text == client.get("/offline/").text
