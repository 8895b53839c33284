"""Pushes belong to a login, and notices to a person."""

import pytest
from allauth.usersessions.models import UserSession
from django.test import Client

from accounts.models import User
from games.features.notifications.models import Notice, NoticeChoices, Subscription
from tests.accounts.steps import NEW_PASSWORD, PASSWORD, log_in, sign_up, twice
from tests.harness.notices import keep_quiet
from tests.harness.tables import begun


@pytest.fixture
def browser_of(db):
    def logged_in(user):
        if not user.check_password(PASSWORD):
            user.set_password(PASSWORD)
            user.save()
        log_in(browser := Client(), user.username)
        return browser

    return logged_in


@pytest.mark.parametrize("way", ["signs up", "logs in"])
def test_a_guests_pushes_notices_and_choices_follow_them(
    ann, pushes, client_of, browser_of, frozen, wait_and_notify, way
):
    frozen.move_to("2027-01-05T12:00+00:00")
    browser_of(ann)
    guest = User.objects.create(username="guest:1", is_guest=True, nickname="Gil")
    keep_quiet(guest, "UTC")
    phone = pushes.subscribe(browser := client_of(guest))
    begun(guest, speed="async")
    sign_up(browser, "Gil") if way == "signs up" else log_in(browser, "Ann")
    wait_and_notify(minutes=1)
    assert not User.objects.filter(is_guest=True).exists()
    assert phone.titles == ["Your turn in Mana Mana"]
    assert NoticeChoices.objects.get().has_quiet_hours


@pytest.mark.parametrize(
    "ending", ["turned off", "logged out", "logged out from afar", "new password", "someone else"]
)
def test_pushes_to_one_browser_end(
    over_days, ann, ben, pushes, browser_of, wait_and_notify, ending
):
    borrowed, own = browser_of(ann), browser_of(ann)
    silent, told = pushes.subscribe(borrowed), pushes.subscribe(own)
    match ending:
        case "turned off":
            borrowed.post("/notices/pushes/stop/")
        case "logged out":
            borrowed.post("/accounts/logout/")
        case "logged out from afar":
            login = UserSession.objects.get(session_key=borrowed.session.session_key)
            own.post(f"/accounts/logins/{login.pk}/end/")
        case "new password":
            own.post("/accounts/password/change/", {"oldpassword": PASSWORD, **twice(NEW_PASSWORD)})
        case "someone else":
            browser_of(ben)
            log_in(borrowed, "Ben")
    over_days()
    wait_and_notify(minutes=1)
    assert (len(silent.requests), len(told.messages)) == (0, 1)


def test_only_the_ten_newest_browsers_are_kept(ann, pushes, client_of):
    endpoints = [pushes.subscribe(client_of(ann)).subscription["endpoint"] for _ in range(11)]
    assert {each.endpoint for each in ann.subscriptions.all()} == set(endpoints[1:])


def test_a_deleted_person_leaves_nothing(over_days, ann, phone, wait_and_notify):
    over_days()
    wait_and_notify(minutes=1)
    keep_quiet(ann, "UTC")
    ann.delete()
    assert not any(model.objects.exists() for model in (Notice, NoticeChoices, Subscription))


def test_a_deactivated_person_gets_nothing(over_days, ann, phone, inbox, wait_and_notify):
    over_days()
    User.objects.filter(pk=ann.pk).update(is_active=False)
    wait_and_notify(hours=1)
    assert (phone.requests, inbox) == ([], [])
