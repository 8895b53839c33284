import pytest
from django.test import Client

from accounts.models import User
from config import settings as site_settings
from tests.accounts.steps import (
    NEW_PASSWORD,
    PASSWORD,
    choose_password,
    link_in,
    log_in,
    reauthenticate,
    sign_up,
    who,
)
from tests.harness.notices import text_of
from tests.harness.programs import free_port

RESET = "/accounts/password/reset/"
ADDRESS = "/accounts/email/"


def test_a_reset_mail_arrives_and_its_link_works_once(zoe, client, smtp, settings):
    settings.TAFEL_URL = "https://games.example.org"
    client.post(RESET, {"email": " ZOE@example.org"})
    [mail] = smtp.messages
    assert (mail["To"], mail["Subject"]) == (zoe.email, "Choose a new password for Tafel")
    assert text_of(mail).startswith(f"Hello {zoe.name},")
    link = link_in(text_of(mail))
    assert link.startswith("https://games.example.org/accounts/")
    choose_password(client, link)
    log_in(client, zoe.name, NEW_PASSWORD)
    assert who(client) == zoe
    assert "has been used" in Client().get(link, follow=True).text


def test_an_unknown_address_gets_the_same_answer_and_no_mail(db, client, smtp):
    assert "Check your email" in client.post(RESET, {"email": "a@example.org"}, follow=True).text
    assert smtp.messages == []


def test_a_guest_who_resets_their_old_password_keeps_their_matches(zoe, guests, smtp):
    guests.post(RESET, {"email": zoe.email})
    choose_password(guests, link_in(text_of(smtp.messages[0])))
    log_in(guests, zoe.name, NEW_PASSWORD)
    assert zoe.seats.count() == 1


def test_a_new_address_takes_over_only_once_it_is_confirmed(db, client, smtp, settings):
    settings.TAFEL_URL = "https://games.example.org"
    sign_up(client, "Ann", email="old@example.org")
    client.post(link_in(text_of(smtp.messages[0])))
    change = {"email": "New@example.org", "action_add": ""}
    assert "reauthenticate" in client.post("/accounts/email/", change).url
    reauthenticate(client)
    assert "Not confirmed" in client.post("/accounts/email/", change, follow=True).text
    assert User.objects.get().email == "old@example.org"
    link = link_in(text_of(smtp.messages[1]))
    assert link.startswith(settings.TAFEL_URL)
    assert "new@example.org" in client.get(link).text
    client.post(link)
    assert User.objects.get().email == "new@example.org"


def test_without_mail_the_reset_page_says_to_ask_an_admin(db, client):
    page = client.get(RESET).text
    assert "ask an admin" in page
    assert 'name="email"' not in page


def test_without_mail_no_link_is_printed_or_said_to_be_sent(zoe, zoes, settings, capfd, caplog):
    # pytest-django has put a backend of its own in the place of the site's.
    settings.EMAIL_BACKEND = site_settings.EMAIL_BACKEND
    reauthenticate(zoes)
    assert "ask an admin" in Client().post(RESET, {"email": zoe.email}).text
    for action in ("action_add", "action_send"):
        page = zoes.post(ADDRESS, {"email": "new@example.org", action: ""}, follow=True)
        assert "on its way" not in page.text
    assert "http://" not in "".join([*capfd.readouterr(), caplog.text])


def test_an_accounts_mails_look_like_the_notices_and_hold_the_same_link(db, client, smtp):
    sign_up(client, "Ann", email="ann@example.org")
    client.post(link_in(text_of(smtp.messages[0])))
    Client().post(RESET, {"email": "ann@example.org"})
    assert len(smtp.messages) == 2
    for mail in smtp.messages:
        page = text_of(mail, "html")
        assert f">{mail['Subject']}</h1>" in page
        assert f'href="{link_in(text_of(mail))}"' in page


def test_whoever_owns_a_mistyped_address_cannot_take_the_account(db, client, smtp):
    sign_up(client, "Ann", email="typo@example.org")
    stranger = Client()
    stranger.post(link_in(text_of(smtp.messages.pop())))
    page = stranger.post(RESET, {"email": "typo@example.org"}, follow=True)
    assert ("Check your email" in page.text, smtp.messages) == (True, [])


def test_a_confirmation_link_in_another_browser_goes_on_after_logging_in(guests, client, smtp):
    sign_up(client, "Ann", email="ann@example.org")
    asked = guests.get(link_in(text_of(smtp.messages[0])), follow=True)
    assert "Log in as Ann to confirm" in asked.text
    link = guests.post(asked.redirect_chain[-1][0], {"login": "Ann", "password": PASSWORD}).url
    assert "You have confirmed ann@example.org" in guests.post(link, follow=True).text
    assert "has been used" in guests.post(link).text


def test_with_mail_down_no_link_is_said_to_be_on_its_way(db, client, smtp, settings):
    settings.EMAIL_PORT = free_port()
    again = {"email": "ann@example.org", "action_send": ""}
    signed_up = client.get(sign_up(client, "Ann", email="ann@example.org").url)
    for page in (signed_up, client.post(ADDRESS, again, follow=True)):
        assert "could not be sent" in page.text
        assert "on its way" not in page.text
    settings.EMAIL_PORT = smtp.port
    assert "on its way" in client.post(ADDRESS, again, follow=True).text
    assert len(smtp.messages) == 1


@pytest.mark.parametrize("address", ["zoe@example.org", "unknown@example.org"])
def test_with_mail_down_the_reset_page_says_so_for_any_address(
    zoe, client, smtp, settings, address
):
    settings.EMAIL_PORT = free_port()
    page = client.post(RESET, {"email": address}, follow=True).text
    assert "could not be sent" in page
    assert "on its way" not in page


def test_asking_for_the_link_again_too_soon_says_how_long_to_wait(db, client, smtp, frozen):
    sign_up(client, "Ann", email="ann@example.org")
    again = {"email": "ann@example.org", "action_send": ""}
    assert "another in three minutes" in client.post(ADDRESS, again, follow=True).text
    assert len(smtp.messages) == 1
    frozen.shift(181)
    assert "on its way" in client.post(ADDRESS, again, follow=True).text
    assert len(smtp.messages) == 2


def test_a_confirmed_address_can_be_removed_even_while_another_waits(zoe, zoes, smtp):
    assert 'name="action_remove"' in zoes.get(ADDRESS).text
    reauthenticate(zoes)
    zoes.post(ADDRESS, {"email": "new@example.org", "action_add": ""})
    for address in (zoe.email, "new@example.org"):
        zoes.post(ADDRESS, {"email": address, "action_remove": ""})
    assert (who(zoes).email, zoe.emailaddress_set.count()) == ("", 0)
