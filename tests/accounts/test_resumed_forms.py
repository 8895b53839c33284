"""A form that is sent without a recent password goes on once the password is given."""

import re

import pytest
from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django.test import Client

from accounts.models import User
from tests.accounts.steps import ACTIVATE, PASSWORD, code_for, log_in, reauthenticate, who

ADDRESS, DELETE = "/accounts/email/", "/accounts/data/delete/"


@pytest.fixture
def zoes(zoe, settings):
    settings.MIDDLEWARE = settings.WHOLE_MIDDLEWARE
    log_in(browser := Client(), zoe.name)
    return browser


def resumed(browser, path, fields):
    asked = browser.post(path, fields)
    assert asked.url == f"/accounts/reauthenticate/?next={path.replace('/', '%2F')}"
    return browser.post(asked.url, {"password": PASSWORD}, follow=True)


def test_adding_an_address(zoes, smtp):
    page = resumed(zoes, ADDRESS, {"email": "new@example.org", "action_add": ""})
    assert "on its way to new@example.org" in page.text
    assert [mail["To"] for mail in smtp.messages] == ["new@example.org"]


def test_removing_an_address(zoe, zoes):
    page = resumed(zoes, ADDRESS, {"email": zoe.email, "action_remove": ""})
    assert "is removed" in page.text
    assert not EmailAddress.objects.exists()


def test_a_slow_pairing_still_shows_the_recovery_codes(zoes, frozen):
    reauthenticate(zoes)
    key = zoes.get(ACTIVATE).context["form"].secret
    frozen.shift(301)
    assert len(resumed(zoes, ACTIVATE, {"code": code_for(key)}).context["unused_codes"]) == 10


def test_new_recovery_codes_and_turning_two_step_off(zoes, secret, frozen):
    old = zoes.get("/accounts/two-step/recovery-codes/").context["unused_codes"]
    frozen.shift(301)
    page = resumed(zoes, "/accounts/two-step/recovery-codes/generate/", {})
    assert page.context["unused_codes"] != old
    frozen.shift(301)
    resumed(zoes, "/accounts/two-step/totp/deactivate/", {})
    assert not Authenticator.objects.exists()


def test_making_a_token_with_a_code_in_place_of_the_password(zoes, secret, frozen):
    frozen.shift(301)
    asked = zoes.post("/accounts/tokens/new/", {"label": "Mine"})
    by_code = asked.url.replace("/accounts/", "/accounts/two-step/")
    assert "tafel_" in zoes.post(by_code, {"code": code_for(secret)}).text


def test_deleting_the_account(zoe, zoes):
    assert "Your account is deleted" in resumed(zoes, DELETE, {"name": zoe.name}).text
    assert not User.objects.exists()


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        (ACTIVATE, {"code": "1"}),
        (DELETE, {"name": "Someone else"}),
        ("/accounts/tokens/new/", {"label": ""}),
    ],
)
def test_a_resumed_form_with_a_mistake_can_be_sent_again(zoes, path, fields):
    panel = resumed(zoes, path, fields).text.partition("<main>")[2]
    assert "field-error" in panel
    assert f'action="{path}"' in re.search("<form.*?>", panel)[0]


def test_a_form_that_was_abandoned_at_the_password_is_not_sent_later(zoe, zoes):
    zoes.post(DELETE, {"name": zoe.name})
    page = zoes.post(zoes.get(DELETE).url, {"password": PASSWORD}, follow=True)
    assert "Type your name to confirm" in page.text
    assert who(zoes) == zoe


def test_changing_the_name(zoes):
    assert "You now go by Zoya" in resumed(zoes, "/accounts/name/", {"name": "Zoya"}).text
