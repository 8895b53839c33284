import pytest
from allauth.mfa.models import Authenticator

from accounts.models import StaffAction, User
from games.features.chat.actions import say
from tests.accounts.steps import (
    NEW_PASSWORD,
    PASSWORD,
    choose_password,
    link_in,
    log_in,
    twice,
    who,
)
from tests.games.features.moderation.steps import say_yes
from tests.harness.tables import conceded

USERS = "/admin/accounts/user/"


@pytest.fixture
def admins(admin, client_of):
    return client_of(admin)


def act(browser, action, user):
    return browser.post(USERS, {"action": action, "_selected_action": user.pk}, follow=True).text


def test_an_admin_can_issue_a_reset_link_that_works(zoe, admins, client):
    choose_password(client, link_in(act(admins, "issue_reset_links", zoe)))
    log_in(client, zoe.name, NEW_PASSWORD)
    assert who(client) == zoe


def test_nobody_gets_a_link_for_a_guest(admins, guests):
    assert "/reset/key/" not in act(admins, "issue_reset_links", who(guests))


def test_a_moderator_has_no_way_up(zoe, moderator, client_of):
    browser, everything = client_of(moderator), {"is_staff": "on", "is_superuser": "on"}
    assert "/reset/key/" not in act(browser, "issue_reset_links", zoe)
    assert browser.post(f"{USERS}{zoe.pk}/password/", twice(NEW_PASSWORD)).status_code == 403
    own = {"username": moderator.name, "is_active": "on", **everything}
    assert browser.post(f"{USERS}{moderator.pk}/change/", own).status_code == 403
    assert not User.objects.filter(is_superuser=True).exists()


def test_the_admins_login_is_no_way_round_the_sites_own(moderator, client, client_of):
    root = User.objects.create_superuser("root", password=PASSWORD)
    for browser in (client, client_of(moderator)):
        browser.post("/admin/login/", {"username": "root", "password": PASSWORD})
        assert who(browser) != root


def test_all_that_an_admin_does_to_an_account_is_logged(zoe, admins):
    Authenticator.objects.create(user=zoe, type="totp", data={})
    question = admins.post(USERS, {"action": "remove_second_step", "_selected_action": zoe.pk})
    assert Authenticator.objects.exists()
    say_yes(admins, question)
    act(admins, "issue_reset_links", zoe)
    admins.post(f"{USERS}{zoe.pk}/change/", {"username": "Zo", "is_active": "on", "is_staff": "on"})
    admins.post(f"{USERS}{zoe.pk}/password/", {**twice(NEW_PASSWORD), "usable_password": "true"})
    assert not Authenticator.objects.exists()
    admins.post(f"{USERS}{zoe.pk}/delete/", {"post": "yes"})
    log = StaffAction.objects.filter(subject=zoe.pk).order_by("pk")
    assert [line.deed.split()[0] for line in log] == [
        "Turned",
        "Issued",
        "Changed",
        "Changed",
        "Deleted",
    ]
    assert log[2].facts == {"fields": ["username", "email", "is_staff"], "role": "moderator"}
    assert admins.get("/admin/log/").text.count("Former player") == 5


def test_an_admin_can_delete_someone_who_has_played_and_talked(ann, ben, admin, admins):
    match_id = conceded(ann, ben, game="battle-royale")
    say(match_id, ben, text="Hello")
    assert "Delete <bdi>Ben</bdi> for good?" in admins.get(f"{USERS}{ben.pk}/delete/").text
    admins.post(f"{USERS}{ben.pk}/delete/", {"post": "yes"})
    assert not User.objects.named("Ben")
    assert "Former player" in admins.get(f"/t/{match_id}/").text


def test_the_last_admin_cannot_step_down_by_mistake(admin, admins):
    admins.post(f"{USERS}{admin.pk}/change/", {"username": admin.name})
    assert User.objects.filter(is_superuser=True, is_staff=True, is_active=True).exists()


def test_accounts_are_listed_by_role(zoe, moderator, guests, admin, admins):
    for role, user in [("admin", admin), ("moderator", moderator), ("player", zoe)]:
        assert [*admins.get(USERS, {"role": role}).context["cl"].result_list] == [user]
    assert [*admins.get(USERS, {"role": "guest"}).context["cl"].result_list] == [who(guests)]


def test_a_guest_can_be_renamed_but_not_made_staff(guests, admins):
    fields = {"nickname": "Kai", "is_active": "on", "is_staff": "on", "is_superuser": "on"}
    admins.post(f"{USERS}{who(guests).pk}/change/", fields)
    guest = who(guests)
    assert (guest.name, guest.is_staff, guest.is_superuser) == ("Kai", False, False)


def test_an_admin_sets_a_password_but_never_an_empty_one(admin, zoe, client_of):
    browser, address = client_of(admin), f"/admin/accounts/user/{zoe.pk}/password/"
    assert browser.post(address, {"usable_password": "false"}).context["form"].errors
    browser.post(address, {"password1": "a table for five", "password2": "a table for five"})
    zoe.refresh_from_db()
    assert zoe.check_password("a table for five")


def test_ticking_only_admin_opens_the_whole_desk(zoe, admins, client_of):
    fields = {"username": zoe.name, "is_active": "on", "is_superuser": "on"}
    admins.post(f"{USERS}{zoe.pk}/change/", fields)
    assert [client_of(zoe).get(path).status_code for path in ("/admin/", USERS)] == [200, 200]


def test_an_admin_adds_an_account_that_can_log_in(admins, client):
    admins.post(f"{USERS}add/", {"username": "Kai", **twice(PASSWORD)})
    log_in(client, "Kai")
    assert who(client).name == "Kai"


def test_deleting_the_ticked_accounts_asks_first(zoe, admins):
    question = admins.post(USERS, {"action": "delete_selected", "_selected_action": zoe.pk})
    assert User.objects.named(zoe.name)
    say_yes(admins, question)
    assert not User.objects.named(zoe.name)


@pytest.mark.parametrize(
    "path", ["", "?e=1&x=1", "add/", "{}/", "{}/delete/", "{}/password/", "{}/history/"]
)
def test_every_screen_for_accounts_is_in_the_sites_own_frame(zoe, admins, path):
    page = admins.get(USERS + path.format(zoe.pk), follow=True)
    assert "base.html" in [template.name for template in page.templates]
    assert not any(djangos in page.text for djangos in ("/static/admin/", "Raw passwords"))


def test_a_long_list_of_accounts_has_pages(admins):
    User.objects.bulk_create(User(username=f"Player {number:02}") for number in range(55))
    assert 'href="?role=player&amp;p=2"' in admins.get(USERS, {"role": "player"}).text
    assert "Player 54" in admins.get(USERS, {"role": "player", "p": 2}).text


def test_an_admin_changes_their_own_password_like_anyone(admin, admins):
    answer = admins.post(f"{USERS}{admin.pk}/password/", twice(NEW_PASSWORD))
    assert answer.url == "/accounts/password/change/"
