"""Logging in through a real provider, whose people are dana and eli."""

import json
import socket
from io import BytesIO, StringIO
from urllib.parse import parse_qs, urlsplit
from zipfile import ZipFile

import pytest
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from allauth.socialaccount.providers.oauth2.client import OAuth2Error
from django.core.management import call_command
from django.test import Client

from accounts.models import User
from accounts.oidc.provider import provider_for
from config.doctor import Fault, examine
from config.environment import OpenId
from games.features.moderation.sanctions import impose
from games.features.site_settings.actions import configure, issue_admission
from games.features.site_settings.models import usable_admissions
from tests.accounts.steps import (
    ACTIVATE,
    PASSWORD,
    SECOND_STEP,
    code_for,
    log_in,
    reauthenticate,
    twice,
    who,
)
from tests.harness import provider as real
from tests.harness.programs import free_port

LOGIN, SIGNUP, CONFIRM, LINK, UNLINK, CALLBACK = (
    f"/accounts/oidc/{step}/"
    for step in ("login", "signup", "confirm", "link", "unlink", "callback")
)
ACCOUNT, DELETE = "/accounts/settings/account/", "/accounts/data/delete/"

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("provider")]


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with real.provider(tmp_path_factory.mktemp("provider"), f"http://testserver{CALLBACK}") as one:
        yield one


@pytest.fixture(autouse=True)
def _named(running, settings, db):
    settings.OIDC = OpenId(running.url, real.CLIENT, real.SECRET, "Club ID")


@pytest.fixture
def via(running):
    """Follow the page that leaves for the provider, and come back as this person."""

    def there_and_back(browser, leaving, name="dana", **choice):
        return browser.get(running.answer(address_in(leaving), name, **choice), follow=True)

    return there_and_back


@pytest.fixture
def danas(via):
    """The browser of someone who has signed up through the provider, and has no password."""
    browser = Client()
    via(browser, browser.post(LOGIN))
    browser.post(SIGNUP, {"username": "Dana"})
    return browser


@pytest.fixture
def link(via):
    def as_person(browser, name="dana"):
        reauthenticate(browser)
        return via(browser, browser.post(LINK), name)

    return as_person


def address_in(leaving):
    return leaving["Refresh"].removeprefix("0; url=")


def path_of(answer):
    return answer.request["PATH_INFO"]


def doctors_finding():
    return dict(examine())["OpenID"]


def test_a_guest_signs_up_and_keeps_their_match(guests, via, smtp):
    seat = who(guests).seats.get()
    leaving = guests.post(LOGIN, {"next": "/help/"})
    assert parse_qs(urlsplit(address_in(leaving)).query)["code_challenge_method"] == ["S256"]
    assert 'value="dana"' in via(guests, leaving).text
    assert who(guests).is_guest
    assert guests.post(SIGNUP, {"username": "Dana"}).url == "/help/"
    dana = who(guests)
    assert (dana.name, dana.is_guest, dana.has_usable_password()) == ("Dana", False, False)
    assert dana.seats.get() == seat
    assert EmailAddress.objects.get(user=dana, verified=True).email == "dana@example.org"


def test_a_guest_logs_in_and_keeps_their_match(danas, guests, via):
    seat = who(guests).seats.get()
    via(guests, guests.post(LOGIN, {"next": "https://elsewhere.example/"}))
    assert who(guests) == who(danas)
    assert who(danas).seats.get() == seat
    assert not EmailAddress.objects.exists()


@pytest.mark.parametrize(("name", "reason"), [("ann", "is taken"), ("Admin", "reserved")])
def test_a_name_follows_the_usual_rules(client, via, ann, name, reason):
    via(client, client.post(LOGIN))
    assert reason in client.post(SIGNUP, {"username": name}).text
    assert who(client) is None


def test_a_matching_address_or_name_takes_over_nothing(client, via, smtp):
    owner = User.objects.create_superuser("dana", "dana@example.org", PASSWORD)
    EmailAddress.objects.create(user=owner, email=owner.email, verified=True, primary=True)
    assert path_of(via(client, client.post(LOGIN))) == SIGNUP
    client.post(SIGNUP, {"username": "Other Dana"})
    assert (who(client).name, who(client).email) == ("Other Dana", "")
    assert EmailAddress.objects.get().user == owner
    assert SocialAccount.objects.get().user != owner


def test_the_same_id_at_another_provider_is_another_person(danas, client, via):
    SocialAccount.objects.update(provider="https://earlier.example.org")
    assert path_of(via(client, client.post(LOGIN))) == SIGNUP


def test_someone_without_a_password_links_the_provider_that_has_replaced_theirs(danas, via):
    SocialAccount.objects.update(provider="https://earlier.example.org")
    assert "Linked as" in via(danas, danas.post(LINK), "eli").text
    assert danas.get("/accounts/password/set/").url.startswith(CONFIRM)


def test_someone_whose_provider_is_gone_can_still_choose_a_password(danas, settings):
    settings.OIDC = None
    assert "Your password alone" not in danas.get(ACCOUNT).text
    danas.post("/accounts/password/set/", {"password1": PASSWORD, "password2": PASSWORD})
    assert User.objects.get().check_password(PASSWORD)


def test_a_half_made_account_is_not_left_for_the_next_person(client, via, request):
    via(client, client.post(LOGIN))
    request.getfixturevalue("frozen").shift(901)
    assert "took too long" in client.post(SIGNUP, {"username": "Dana"}, follow=True).text
    assert not User.objects.exists()


def test_two_browsers_make_one_account(via):
    browsers = {"Dana": Client(), "Dany": Client()}
    for browser in browsers.values():
        via(browser, browser.post(LOGIN))
    for name, browser in browsers.items():
        page = browser.post(SIGNUP, {"username": name}, follow=True)
    assert "Try again" in page.text
    assert User.objects.get().name == "Dana"


def test_a_member_links_and_unlinks_and_is_told_of_both(
    zoe, zoes, via, smtp, client, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        asked = zoes.post(LINK).url
        assert asked.startswith("/accounts/reauthenticate/")
        page = via(zoes, zoes.post(asked, {"password": PASSWORD}))
        assert "Linked as <bdi>dana</bdi>" in page.text
        via(client, client.post(LOGIN))
        assert who(client) == zoe
        zoes.post(UNLINK)
    assert (who(zoes), who(client)) == (zoe, None)
    assert path_of(via(client, client.post(LOGIN))) == SIGNUP
    assert [mail["Subject"] for mail in smtp.messages] == [
        "A login is linked to your Tafel account",
        "A login is unlinked from your Tafel account",
    ]


def test_someone_elses_link_stays_theirs(danas, zoes, link):
    assert "linked to another account" in link(zoes).text
    assert SocialAccount.objects.get().user == who(danas)


def test_a_guest_has_nothing_to_link(guests):
    assert guests.post(LINK).url == "/accounts/signup/"


def test_nobody_unlinks_their_only_way_in(danas, via):
    assert UNLINK not in danas.get(ACCOUNT).text
    page = via(danas, danas.post(danas.post(UNLINK).url))
    assert "Choose a password first" in page.text
    assert SocialAccount.objects.exists()
    danas.post(path_of(page), twice(PASSWORD))
    danas.post(UNLINK)
    assert not SocialAccount.objects.exists()
    log_in(other := Client(), "Dana")
    assert who(other) == who(danas)


def test_two_step_login_holds(zoe, zoes, link, guests, via, request):
    link(zoes)
    secret = zoes.get(ACTIVATE).context["form"].secret
    zoes.post(ACTIVATE, {"code": code_for(secret)})
    assert path_of(via(guests, guests.post(LOGIN))) == SECOND_STEP
    assert who(guests).is_guest
    request.getfixturevalue("frozen").shift(30)
    guests.post(SECOND_STEP, {"code": code_for(secret)})
    assert who(guests) == zoe
    assert zoe.seats.count() == 1


def test_a_ban_holds_and_the_banned_can_still_leave(danas, admin, client, via):
    impose(admin, who(danas), "ban", "Rude", 7)
    assert path_of(via(client, client.post(LOGIN))) == "/accounts/standing/"
    via(client, client.post(client.get(DELETE).url))
    client.post(DELETE, {"name": "Dana"})
    assert User.objects.get() == admin
    assert not SocialAccount.objects.exists()


def test_a_guest_who_is_banned_meanwhile_gets_no_account(guests, admin, via):
    leaving = guests.post(LOGIN)
    impose(admin, who(guests), "ban", "Rude", 7)
    assert path_of(via(guests, leaving)) == "/accounts/standing/"
    assert guests.post(SIGNUP, {"username": "Dana"}).url == "/accounts/standing/"


def test_a_closed_account_stays_closed(danas, client, via):
    User.objects.update(is_active=False)
    assert "This account is closed" in via(client, client.post(LOGIN)).text
    assert who(client) is None


@pytest.mark.parametrize("signups", ["invited", "closed"])
def test_closed_sign_ups_keep_out_newcomers_only(danas, admin, client, via, signups):
    configure(admin, {"signups": signups})
    refused = via(client, client.post(LOGIN), "eli")
    assert (refused.status_code, "link Club ID under Settings" in refused.text) == (403, True)
    assert client.post(SIGNUP, {"username": "Eli"}).status_code == 403
    via(client, client.post(LOGIN))
    assert who(client) == who(danas)


def test_an_invitation_is_used_up(admin, client, via):
    configure(admin, {"signups": "invited"})
    issue_admission(admin, 1)
    assert LOGIN in client.get(f"/welcome/{usable_admissions().get().key}/", follow=True).text
    via(client, client.post(LOGIN))
    client.post(SIGNUP, {"username": "Dana"})
    assert (who(client).name, usable_admissions().count()) == ("Dana", 0)


@pytest.mark.parametrize(
    "path", [DELETE, ACTIVATE, "/accounts/tokens/new/", "/accounts/password/set/"]
)
def test_the_provider_takes_the_place_of_the_password(danas, via, path, request):
    asked = danas.get(path).url
    assert "Continue with Club ID" in danas.get(asked).text
    leaving = danas.post(asked)
    assert "prompt=login" in address_in(leaving)
    assert path_of(via(danas, leaving)) == path
    request.getfixturevalue("frozen").shift(301)
    assert danas.get(path).url == asked


def test_a_form_is_carried_out_once_the_right_person_has_confirmed(danas, via):
    asked = danas.post("/accounts/name/", {"name": "Dany"}).url
    assert "not the one that is linked" in via(danas, danas.post(asked), "eli").text
    assert who(danas).name == "Dana"
    via(danas, danas.post(asked))
    assert who(danas).name == "Dany"


def test_the_export_names_the_link(danas, running):
    export = ZipFile(BytesIO(danas.post("/accounts/data/export/").content))
    [link] = json.loads(export.read("profile.json"))["linked_logins"]
    assert (link["provider"], link["profile"]["email"]) == (running.url, "dana@example.org")


@pytest.mark.django_db(transaction=True)
def test_a_restore_keeps_a_link_but_not_one_that_was_removed(
    danas, zoes, link, via, settings, tmp_path
):
    settings.TAFEL_DATA = tmp_path
    link(zoes, "eli")
    call_command("backup", tmp_path / "site.zip", stdout=StringIO())
    zoes.post(UNLINK)
    call_command("restore", tmp_path / "site.zip", "--replace", stdout=StringIO())
    assert SocialAccount.objects.get().user.name == "Dana"
    via(client := Client(), client.post(LOGIN))
    assert who(client).name == "Dana"


def test_saying_no_at_the_provider_leads_back_to_where_one_was(guests, via):
    page = via(guests, guests.post(LOGIN, {"next": "/help/"}), action="cancel")
    assert "was cancelled" in page.text
    assert 'value="/help/"' in page.text
    assert who(guests).is_guest


def test_an_answer_works_once_and_only_in_the_browser_that_asked(danas, client, running):
    answer = running.answer(address_in(client.post(LOGIN)), "dana")
    assert "another browser" in (other := Client()).get(answer, follow=True).text
    assert who(other) is None
    client.get(answer)
    assert "another browser" in client.get(answer, follow=True).text
    assert who(client) == who(danas)


def test_a_profile_of_someone_else_than_the_token_is_refused():
    with pytest.raises(OAuth2Error):
        provider_for(None).extract_uid({"id_token": {"sub": "1"}, "userinfo": {"sub": "2"}})


def test_the_admin_gets_in_while_the_provider_is_down(client, settings, caplog):
    admin = User.objects.create_superuser("Ida", password=PASSWORD)
    settings.OIDC = settings.OIDC._replace(url=f"http://127.0.0.1:{free_port()}")
    assert "Club ID can’t be reached" in client.post(LOGIN, follow=True).text
    assert "ConnectionError" in caplog.text
    log_in(client, "Ida")
    assert who(client) == admin
    assert "Check TAFEL_OIDC_URL" in client.get("/admin/setup/").text


def test_only_the_first_person_waits_for_a_silent_provider(client, settings):
    settings.SOCIALACCOUNT_REQUESTS_TIMEOUT = 0.2
    with socket.create_server(("127.0.0.1", 0)) as silent:
        settings.OIDC = settings.OIDC._replace(url=f"http://127.0.0.1:{silent.getsockname()[1]}")
        for _person in range(3):
            assert "Club ID can’t be reached" in client.post(LOGIN, follow=True).text
        silent.setblocking(False)
        silent.accept()[0].close()
        with pytest.raises(BlockingIOError):
            silent.accept()


def test_a_wrong_secret_is_named_in_the_log_and_by_the_doctor(client, via, settings, caplog):
    assert "Club ID answers" in doctors_finding()
    settings.OIDC = settings.OIDC._replace(secret="wrong")
    assert "tell an admin" in via(client, client.post(LOGIN)).text
    assert "invalid_client" in caplog.text
    assert "TAFEL_OIDC_SECRET" in doctors_finding().advice


def test_the_doctor_names_a_wrong_path(settings):
    settings.OIDC = settings.OIDC._replace(url=f"{settings.OIDC.url}/realms/club")
    assert "answers 404" in str(doctors_finding())


def test_the_doctor_wants_an_admin_with_a_password(admin):
    assert isinstance(fault := doctors_finding(), Fault)
    assert "changepassword" in fault.advice
