from datetime import timedelta

import pytest
from allauth.usersessions.models import UserSession
from django.test import Client

from accounts.models import User
from games import tasks
from games.matches.setup import account_changes
from tests.accounts.steps import NEW_PASSWORD, PASSWORD, log_in, twice, who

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
    monkeypatch.setattr(account_changes, "push_recheck", rechecked.append)
    assert "Chrome on iPhone" in zoes.get(LOGINS, follow=True).text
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


@pytest.mark.parametrize(
    "ending", ["logged out", "someone else", "expired", "password set in a shell", "switched off"]
)
def test_the_address_and_browser_go_with_the_login(zoe, phone, admin, client_of, frozen, ending):
    assert UserSession.objects.get().user_agent == IPHONE
    match ending:
        case "logged out":
            phone.post("/accounts/logout/")
        case "someone else":
            log_in(phone, User.objects.create_user("Bo", password=PASSWORD).name)
        case "expired":
            frozen.shift(timedelta(days=366))
            tasks.tidy()
        case "password set in a shell":
            zoe.set_password(NEW_PASSWORD)
            zoe.save()
            phone.get("/")
        case "switched off":
            fields = {"username": zoe.name, "email": zoe.email}
            client_of(admin).post(f"/admin/accounts/user/{zoe.pk}/change/", fields)
    assert who(phone) != zoe
    assert not UserSession.objects.filter(user=zoe).exists()


def test_a_new_password_leaves_only_the_login_that_chose_it(zoes, phone):
    zoes.post("/accounts/password/change/", {"oldpassword": PASSWORD, **twice(NEW_PASSWORD)})
    assert UserSession.objects.get().session_key == zoes.session.session_key


def test_what_is_left_over_of_ended_logins_is_purged(zoe, zoes, phone, pushes):
    pushes.subscribe(zoes), pushes.subscribe(phone)
    for rows in (zoe.usersession_set, zoe.subscriptions):
        rows.filter(session_key=phone.session.session_key).update(session_key="ended")
    tasks.purge()
    for rows in (zoe.usersession_set, zoe.subscriptions):
        assert rows.get().session_key == zoes.session.session_key
