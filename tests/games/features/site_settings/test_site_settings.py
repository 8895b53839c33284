import re

import pytest
from django.test import Client

from accounts.models import StaffAction
from games import tasks
from games.features.dashboard import health
from games.matches.models import Match
from tests.accounts.steps import sign_up, who
from tests.harness.tables import begun, guest, move_for, opened

USUAL = {"signups": "open", "guests": True, "new_matches": True}
PLAY = "/games/mana-mana/play/"


@pytest.fixture
def desk(admin, client_of):
    return client_of(admin)


@pytest.fixture
def configure(desk):
    def choose(**chosen):
        assert desk.post("/admin/site/", {**USUAL, **chosen}).status_code == 302

    return choose


def test_sign_ups_and_guest_play_close_apart(configure, client_of):
    configure(signups="closed")
    assert (sign_up(Client(), "Zoe").status_code, Client().post(PLAY).status_code) == (403, 302)
    configure(guests=False)
    assert (sign_up(Client(), "Zoe").status_code, Client().post(PLAY).status_code) == (302, 403)
    assert client_of(guest("Gus")).post(PLAY).status_code == 403
    assert [line.facts["settings"] for line in StaffAction.objects.order_by("pk")] == [
        {"signups": "closed"},
        {"signups": "open", "guests": False},
    ]


def test_an_invitation_lets_in_as_many_as_it_is_for(configure, desk):
    configure(signups="invited")
    made = desk.post("/admin/site/invitations/", {"uses": 1}, follow=True).text
    link, first, second = re.search(r"/welcome/[\w-]+/", made)[0], Client(), Client()
    assert (sign_up(first, "Zoe").status_code, first.post(PLAY).status_code) == (403, 403)
    for browser in (first, second):
        browser.get(link)
    sign_up(first, "Zoe")
    assert who(first).name == "Zoe"
    assert (sign_up(second, "Yan").status_code, second.get(link).status_code) == (403, 404)


def test_before_maintenance_matches_go_on_and_none_begins(configure, ann, ben, client_of):
    playing, waiting = begun(ann), opened(ann)
    configure(new_matches=False, banner="Back at <b>nine</b>")
    move_for(playing, ann)
    tries = [
        (ann, PLAY, {}),
        (ben, f"/t/{waiting}/join/", {}),
        (ann, f"/t/{waiting}/", {"command": "start"}),
    ]
    assert [client_of(user).post(*post).status_code for user, *post in tries] == [409] * 3
    assert "Back at &lt;b&gt;nine" in Client().get("/").text


def test_a_page_can_be_edited_and_set_back(desk, client):
    desk.post(
        "/admin/site/pages/imprint/", {"text": "# Club\r\n- <i>Ida</i>\r\n\r\nida@example.org"}
    )
    page = client.get("/about/imprint/").text
    assert all(part in page for part in ["<h2>Club</h2>", "<li>&lt;i&gt;Ida", "mailto:ida@"])
    desk.post("/admin/site/pages/imprint/", {"text": "", "confirmed": "yes"})
    assert "has not yet said" in client.get("/about/imprint/").text


@pytest.mark.slow
def test_the_dashboard_counts_and_tells_what_lags(desk, ann, frozen, monkeypatch):
    def state():
        context = desk.get("/admin/").context
        lagging = [check.name for check in context["checks"] if not check.well]
        return lagging, [today for _title, today, _chart in context["charts"]]

    monkeypatch.setattr(health, "WORKER_SECONDS", 0)
    begun(ann)
    assert state() == (["Worker", "Sweep"], [2, 1, 0])
    tasks.sweep()
    assert state()[0] == ["Worker"]
    Match.objects.update(
        awaits_archive=True, ended_at="2020-01-01T00:00Z", due_at="2020-01-01T00:00Z"
    )
    assert state()[0] == ["Worker", "Sweep", "Archive"]
