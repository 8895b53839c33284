"""What ends when the ways into an account change, and what its owner is told."""

import pytest
from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django.core.management import call_command
from django.test import Client

from accounts.links import reset_link
from accounts.models import User
from accounts.tokens import issue_token, user_with_token
from games.matches.setup import account_changes
from tests.accounts.steps import (
    NEW_PASSWORD,
    PASSWORD,
    choose_password,
    link_in,
    log_in,
    pair,
    reauthenticate,
    twice,
    who,
)
from tests.harness.notices import mails, text_of
from tests.harness.programs import free_port

# Mails go, and allauth says that two-step login is on, when a transaction commits.
pytestmark = pytest.mark.django_db(transaction=True)
USERS, ADDRESS = "/admin/accounts/user/", "/accounts/email/"
CHANGE = "/accounts/password/change/", {"oldpassword": PASSWORD, **twice(NEW_PASSWORD)}


@pytest.fixture
def rechecked(monkeypatch):
    """The people whose sockets and streams were told to check their login or token."""
    monkeypatch.setattr(account_changes, "push_recheck", (users := []).append)
    return users


@pytest.fixture
def phone(zoe, pushes):
    log_in(browser := Client(), zoe.name)
    pushes.subscribe(browser)
    return browser


@pytest.mark.parametrize("way", ["changed", "reset", "set by an admin", "set by a command"])
def test_a_new_password_ends_logins_pushes_and_tokens(
    request, zoe, zoes, phone, admin, client_of, rf, rechecked, monkeypatch, way
):
    token = issue_token(zoe)
    smtp = request.getfixturevalue("smtp")
    rechecked.clear()
    match way:
        case "changed":
            assert "1 API token is revoked" in zoes.post(*CHANGE, follow=True).text
        case "reset":
            page = choose_password(Client(), reset_link(rf.get("/"), who(zoes)))
            assert "1 API token is revoked" in page.text
        case "set by an admin":
            client_of(admin).post(f"{USERS}{zoe.pk}/password/", twice(NEW_PASSWORD))
        case "set by a command":
            monkeypatch.setattr("getpass.getpass", lambda prompt: NEW_PASSWORD)
            call_command("changepassword", zoe.name)
    assert (user_with_token(token), zoe.subscriptions.count(), who(phone)) == (None, 0, None)
    assert (who(zoes) == zoe, set(rechecked)) == (way == "changed", {zoe.pk})
    assert mails(smtp) == [(zoe.email, "Your Tafel account has a new password")]
    assert ("An admin of this site did this" in text_of(smtp.messages[0])) == way.startswith("set")


def test_two_step_login_ends_other_logins_and_each_change_to_it_is_mailed(
    zoe, zoes, phone, pushes, smtp, rechecked
):
    pushes.subscribe(zoes)
    pair(zoes)
    assert "every other browser is logged out" in zoes.get("/").text
    assert (who(zoes), who(phone), rechecked) == (zoe, None, [zoe.pk])
    assert zoe.subscriptions.get().session_key == zoes.session.session_key
    zoes.post("/accounts/two-step/recovery-codes/generate/")
    zoes.post("/accounts/two-step/totp/deactivate/")
    assert [subject for _, subject in mails(smtp)] == [
        "Two-step login is on for your Tafel account",
        "Your Tafel account has new recovery codes",
        "Two-step login is off for your Tafel account",
    ]


def test_a_confirmed_address_hears_that_it_is_replaced_or_removed(zoe, zoes, smtp):
    reauthenticate(zoes)
    for address in ("typo@example.org", "new@example.org"):
        zoes.post(ADDRESS, {"email": address, "action_add": ""})
    zoes.post(link_in(text_of(smtp.messages[1])))
    zoes.post(ADDRESS, {"email": "new@example.org", "action_remove": ""})
    assert mails(smtp)[2:] == [
        (zoe.email, "Your Tafel account has a new address"),
        ("new@example.org", "This address is removed from your Tafel account"),
    ]
    assert "It is now new@example.org" in text_of(smtp.messages[2])


def test_a_token_a_name_and_a_deletion_are_mailed_in_the_look_of_other_mails(zoe, zoes, smtp):
    reauthenticate(zoes)
    zoes.post("/accounts/tokens/new/", {"label": "<b>100%</b>"})
    zoes.post("/accounts/name/", {"name": "Zoya"})
    zoes.post("/accounts/data/delete/", {"name": "Zoya"})
    token, name, deletion = smtp.messages
    assert "“<b>100%</b>”" in text_of(token)
    assert "&lt;b&gt;100%" in text_of(token, "html")
    assert f'href="{link_in(text_of(token))}"' in text_of(token, "html")
    assert f"It was {zoe.name}. From now on, log in as Zoya." in text_of(name)
    assert ">Your Tafel account is deleted</h1>" in text_of(deletion, "html")


def test_what_an_admin_changes_is_mailed_in_the_owners_language(zoe, admin, client_of, smtp):
    User.objects.filter(pk=zoe.pk).update(language="nl")
    Authenticator.objects.create(user=zoe, type="totp", data={})
    admins = client_of(admin)
    for _ in range(2):
        admins.post(
            USERS, {"action": "remove_second_step", "confirmed": "yes", "_selected_action": zoe.pk}
        )
    fields = {"username": "Zo", "email": "zo@example.org", "is_active": "on"}
    admins.post(f"{USERS}{zoe.pk}/change/", fields)
    Client().post("/accounts/password/reset/", {"email": zoe.email})
    assert mails(smtp) == [
        (zoe.email, "Tweestapsverificatie staat uit voor je account bij Tafel"),
        (zoe.email, "Je account bij Tafel heeft een nieuwe naam"),
        (zoe.email, "Je account bij Tafel heeft een nieuw adres"),
    ]


def test_an_address_that_is_not_confirmed_hears_nothing(zoe, zoes, smtp):
    EmailAddress.objects.update(verified=False)
    zoes.post(*CHANGE)
    zoes.post("/accounts/reauthenticate/", {"password": NEW_PASSWORD})
    zoes.post(ADDRESS, {"email": zoe.email, "action_remove": ""})
    assert (EmailAddress.objects.count(), smtp.messages) == (0, [])


def test_a_change_stands_while_mail_is_down(zoe, zoes, smtp, settings, caplog):
    settings.EMAIL_PORT = free_port()
    assert "Your password is changed" in zoes.post(*CHANGE, follow=True).text
    assert "could not be sent" in caplog.text
