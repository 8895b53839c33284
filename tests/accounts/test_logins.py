from datetime import timedelta

import pytest
from allauth.usersessions.models import UserSession
from django.test import Client

from games.actions import people
from tests.accounts.steps import log_in, who

LOGINS = "/accounts/logins/"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) CriOS/120 Mobile/15E148 Safari/604"


@pytest.fixture
def phone(zoe):
    browser = Client(headers={"User-Agent": IPHONE})
    log_in(browser, zoe.name)
    return browser


def end_path(browser):
    return f"{LOGINS}{UserSession.objects.get(session_key=browser.session.session_key).pk}/end/"


@pytest.mark.parametrize("all_others", [False, True])
def test_ending_a_login_reaches_its_sockets(
    zoe, zoes, phone, all_others, monkeypatch, django_capture_on_commit_callbacks
):
    rechecked = []
    monkeypatch.setattr(people, "push_recheck", rechecked.append)
    assert "Chrome on iPhone" in zoes.get(LOGINS).text
    with django_capture_on_commit_callbacks(execute=True):
        zoes.post(LOGINS if all_others else end_path(phone))
    assert (who(zoes), who(phone), rechecked) == (zoe, None, [zoe.pk])


def test_nobody_else_can_end_it(zoe, phone, ann, client_of):
    client_of(ann).post(end_path(phone))
    assert who(phone) == zoe


@pytest.mark.parametrize("whose", ["guests", "zoes"])
def test_a_login_lasts_a_year_from_the_latest_visit(request, whose, frozen, settings):
    browser, year = request.getfixturevalue(whose), timedelta(days=365)
    user = who(browser)
    for _ in range(3):
        frozen.shift(year - timedelta(days=1))
        assert (
            browser.get("/").cookies[settings.SESSION_COOKIE_NAME]["max-age"]
            == year.total_seconds()
        )
        assert who(browser) == user
    frozen.shift(year + timedelta(days=1))
    assert who(browser) is None
