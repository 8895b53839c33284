import html
import re

import pytest
from django.test import Client

from accounts.models import User
from games.matches.setup import account_changes
from tests.accounts.steps import who
from tests.harness.tables import begun, opened, seen_by, stored

pytestmark = pytest.mark.django_db
PASSWORD = "a table for three"


def guest_at(match_id, name="Gus"):
    client = Client()
    page = client.post(f"/t/{match_id}/join/", {"name": name}, follow=True).text
    link = re.search(r'value="http://testserver(/accounts/guest/[^"]+)"', page)[1]
    return client, html.unescape(link)


def log_in(client, user):
    user.set_password(PASSWORD)
    user.save()
    return client.post("/accounts/login/", {"login": user.name.upper(), "password": PASSWORD})


def test_a_guest_who_signs_up_without_an_address_keeps_their_matches(client, mailoutbox):
    match_id = client.post("/games/mana-mana/play/").url.split("/")[2]
    client.post(
        "/accounts/signup/", {"username": "Zoë", "password1": PASSWORD, "password2": PASSWORD}
    )
    user = User.objects.get()
    assert (user.name, user.is_guest, mailoutbox) == ("Zoë", False, [])
    assert seen_by(match_id, user).you.name == "Zoë"
    assert stored(match_id).host == user


def test_a_guest_who_logs_in_keeps_their_matches(ann, ben):
    match_id = opened(ann)
    client, link = guest_at(match_id)
    log_in(client, ben)
    assert seen_by(match_id, ben).you.position == 1
    assert Client().get(link).status_code == 404


def test_logging_in_never_gives_one_person_two_seats(ann, client):
    client.post("/games/mana-mana/play/")
    guest = User.objects.get(is_guest=True)
    waiting, playing = opened(ann, guest), begun(ann, guest)
    log_in(client, ann)
    assert [public_seat.name for public_seat in seen_by(waiting, ann).public.seats] == ["Ann"]
    assert seen_by(playing, guest).you.position == 1
    assert ann.seats.count() == 3


def test_a_personal_link_gives_the_seat_back_but_not_to_a_preview(ann, client):
    match_id = opened(ann)
    first_browser, link = guest_at(match_id)
    assert "Are you Gus?" in client.get(link).text
    assert "_auth_user_id" not in client.session
    assert client.post(link).url == f"/t/{match_id}/"
    assert client.session["_auth_user_id"] == first_browser.session["_auth_user_id"]


def test_following_a_personal_link_loses_nothing_that_was_played_in_that_browser(
    ann, ben, client_of
):
    here, there = opened(ann), opened(ann)
    browser, _ = guest_at(here, "Earlier")
    _, link = guest_at(there)
    browser.post(link)
    assert User.objects.get(is_guest=True).seats.count() == 2
    client_of(ben).post(link)
    assert ben.seats.count() == 2


def test_a_personal_link_is_shown_only_to_its_guest_and_leads_only_to_this_site(ann, client):
    match_id = opened(ann)
    _, link = guest_at(match_id)
    path = link.partition("?")[0]
    assert path not in guest_at(match_id, "Other")[0].get(f"/t/{match_id}/").text
    assert client.post(f"{path[:-3]}/").status_code == 404
    assert client.post(f"{path}?next=//elsewhere.example").url == "/"


def test_a_guest_cannot_get_a_password_without_signing_up(ann):
    client, _ = guest_at(opened(ann))
    assert client.get("/accounts/password/set/").url == "/accounts/signup/"


def test_replacing_a_personal_link_ends_it_and_the_browsers_that_came_by_it(
    ann, client, pushes, monkeypatch, django_capture_on_commit_callbacks
):
    own, old = guest_at(match_id := opened(ann))
    gus = who(own)
    client.post(old)
    for browser in (own, client):
        pushes.subscribe(browser)
    assert "/accounts/link/replace/" in own.get("/accounts/settings/account/").text
    assert "Replace your personal link?" in own.get("/accounts/link/replace/").text
    assert (Client().get(old).status_code, who(client)) == (200, gus)

    monkeypatch.setattr(account_changes, "push_recheck", (rechecked := []).append)
    with django_capture_on_commit_callbacks(execute=True):
        new = own.post("/accounts/link/replace/", follow=True).context["link"]
    assert (who(own), who(client), rechecked) == (gus, None, [gus.pk])
    assert gus.subscriptions.get().session_key == own.session.session_key
    assert client.post(old).status_code == 404
    client.post(new)
    assert seen_by(match_id, who(client)).you.name == "Gus"
