"""A second tap on a slow line: the browser drops the first answer, and sends the form again."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import pytest
from django.core.cache import cache
from django.db import connection, connections, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import resolve

from accounts.models import User
from games.features.invitations.actions import invite
from games.matches.models import Match
from tests.access.table import PLAYER, ROUTES
from tests.accounts.steps import PASSWORD, reauthenticate
from tests.harness.forms import button, labels, press, presses
from tests.harness.pages import FIRST_CHOICE, VARIANTS, Album
from tests.harness.site import ROOT
from tests.harness.tables import opened, seen_by

TYPED = {
    **dict.fromkeys(["password", "password1", "password2", "oldpassword"], PASSWORD),
    "login": "player",
    "username": "Newcomer",
    "name": "extra",
    "email": "new@example.org",
    "reason": "Because",
    "text": "Hello",
    "label": "Mine",
    "ground": "other",
    "measure": "warning",
    "days": "1",
    "uses": "1",
}


def browser(user=None):
    client = Client(enforce_csrf_checks=True)
    if user:
        client.force_login(user)
    return client


def send_twice(client, found, **typed):
    """Both answers, and the second one's queries. The browser keeps its cookies alone."""
    before = deepcopy(client.cookies)
    first = client.post(found.action, found.fields | typed)
    client.cookies = before
    with CaptureQueriesContext(connection) as queries:
        second = client.post(found.action, found.fields | typed)
    return first, second, len(queries)


def all_presses(world):
    """Each different button on the pages of each role."""
    paths = {t.path for tries in ROUTES.values() for t in tries} | {path for _, path, _ in VARIANTS}
    paths, seen = {*paths, "/t/{played}/"}, set()
    for role in FIRST_CHOICE:
        client = world.browser(role)
        if role == PLAYER:
            reauthenticate(client)
        for path in sorted(path for path in paths if not path.startswith(("/api/", "/static/"))):
            page = client.get(world.fill(path))
            for found in presses(page) if "text/html" in page.get("Content-Type", "") else []:
                view = resolve(found.action.partition("?")[0]).view_name
                kind = (view, "move" if "move" in found.fields else found.label)
                if kind not in seen:
                    seen.add(kind)
                    yield client, view, found


def answer_of(response):
    cookies = {name: cookie.value for name, cookie in response.cookies.items()}
    return response.status_code, response.get("Location"), response.content, cookies


@pytest.mark.slow
def test_every_button_of_the_site_acts_once(db, smtp):
    carried_out = set()
    for client, view, found in all_presses(Album().world):
        cache.clear()
        cookies = deepcopy(client.cookies)
        typed = {name: text for name, text in TYPED.items() if found.fields.get(name) == ""}
        with transaction.atomic():
            first, second, queries = send_twice(client, found, **typed)
            transaction.set_rollback(True)
        client.cookies = cookies
        # An export changes nothing, and stopping one's mail twice comes to the same.
        if first.status_code < 400 and view not in {"export", "unsubscribe"}:
            carried_out.add(view)
            assert (queries, answer_of(second)) == (0, answer_of(first)), found
    assert carried_out >= {
        *("table", "join", "rematch", "invite", "decline", "chat", "review", "holiday", "notices"),
        *("new-table", "play-bots", "learn", "about-account", "appeal", "settings", "new-token"),
        *("account_signup", "account_login", "account_logout", "account_email", "revoke-token"),
        *("admin:person", "admin:report", "admin:match", "admin:admissions", "admin:page"),
    }


def test_every_form_has_the_token_by_which_a_second_sending_is_known():
    pages = {path: path.read_text() for path in (ROOT / "templates").rglob("*.html")}
    without = [p.name for p, t in pages.items() if t.count('method="post"') > t.count("csrf_token")]
    assert without == ["unsubscribe.html"]


def names(match_id):
    return [public_seat.name for public_seat in seen_by(match_id, None).public.seats]


def test_a_first_time_visitor_takes_one_seat(ann):
    match_id, visitor = opened(ann), browser()
    send_twice(visitor, button(visitor, f"/t/{match_id}/", "Take a seat"), name="Gus")
    assert names(match_id) == ["Ann", "Gus"]
    assert "Give up my seat" in labels(visitor, f"/t/{match_id}/")


def test_so_does_one_who_corrects_their_name_between_the_taps(ann):
    match_id, visitor = opened(ann), browser()
    found, before = button(visitor, f"/t/{match_id}/", "Take a seat"), deepcopy(visitor.cookies)
    for name in ("Gu", "Gus"):
        visitor.cookies = deepcopy(before)
        visitor.post(found.action, found.fields | {"name": name})
    assert len(names(match_id)) == 2
    assert "Give up my seat" in labels(visitor, f"/t/{match_id}/")


def test_the_second_tap_may_come_after_the_first_ones_cookies(ann):
    match_id, visitor = opened(ann), browser()
    found = button(visitor, f"/t/{match_id}/", "Take a seat")
    answers = [visitor.post(found.action, found.fields | {"name": "Gus"}) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [302, 302]


def test_a_guest_who_signs_up_twice_is_logged_in_and_has_their_matches(db):
    guest = browser()
    press(guest, "/", "Play bots")
    typed = {"username": "Gus", "password1": PASSWORD, "password2": PASSWORD}
    _, second, _ = send_twice(guest, button(guest, "/accounts/signup/", "Sign up"), **typed)
    assert second.status_code == 302
    assert guest.get("/").context["user"] == User.objects.get() == Match.objects.get().host


def test_the_second_sending_waits_for_the_first(transactional_db, ann):
    match_id, host = opened(ann, seats=4), browser(ann)
    found = button(host, f"/t/{match_id}/", "Easy")

    def send(_):
        client = Client()
        client.cookies = deepcopy(host.cookies)
        try:
            return client.post(found.action, found.fields).status_code
        finally:
            connections.close_all()

    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(send, range(3))) == [302] * 3
    assert len(names(match_id)) == 2


def test_the_same_button_on_a_fresh_page_acts_again(ann):
    match_id, host = opened(ann, seats=4), browser(ann)
    for _ in range(2):
        press(host, f"/t/{match_id}/", "Easy")
    assert len(names(match_id)) == 3


def test_a_refused_form_can_be_tried_again(ann):
    match_id, page = opened(ann), browser(ann)
    found = button(page, f"/t/{match_id}/", "Invite")
    assert page.post(found.action, found.fields | {"name": "Dee"}).status_code == 422
    User.objects.create_user("Dee")
    assert page.post(found.action, found.fields | {"name": "Dee"}).status_code == 302


def test_a_removed_player_is_told_and_can_be_let_back_in(ann, ben, client_of):
    match_id = opened(ann, ben)
    path = f"/t/{match_id}/"
    assert "Removed: Ben" in press(client_of(ann), path, "Remove Ben").text
    assert "The host has removed you from this table." in client_of(ben).get(path).text
    press(client_of(ann), path, "Let back in")
    press(client_of(ben), path, "Accept")
    assert not seen_by(match_id, ben).you.reserved
    assert "Removed" not in client_of(ann).get(path).text


def test_letting_back_in_says_when_no_seat_is_free(ann, ben, cy, client_of):
    match_id, host = opened(ann, ben, cy), client_of(ann)
    for label in ("Remove Ben", "Easy", "Let back in"):
        page = press(host, f"/t/{match_id}/", label)
    assert "Every seat is taken." in page.text
    assert "Removed: Ben" in page.text


def test_someone_who_declined_can_be_invited_again(ann, ben, client_of):
    match_id = opened(ann)
    invite(match_id, ann, "Ben")
    press(client_of(ben), "/", "Yes, decline")
    press(client_of(ann), f"/t/{match_id}/", "Invite again")
    press(client_of(ben), "/", "Accept")
    assert not seen_by(match_id, ben).you.invited


@pytest.mark.parametrize("asked", ["Close the table", "Decline"])
def test_what_cannot_be_undone_is_not_sent_by_one_tap(ann, ben, client_of, asked):
    match_id = opened(ann)
    invite(match_id, ann, "Ben")
    page = client_of(ben if asked == "Decline" else ann)
    assert f"{asked}</summary>" in page.get(f"/t/{match_id}/").text
    assert asked not in labels(page, f"/t/{match_id}/") + labels(page, "/")
