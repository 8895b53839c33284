"""A restore brings back what was lost, and nothing that was revoked."""

from io import StringIO

import pytest
from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django.core.management import call_command
from django.test import Client

from accounts.guests import guest_with_key, personal_key
from accounts.models import AddressBar, Block, User
from accounts.tokens import issue_token, revoke_token, user_with_token
from games.features.chat.actions import say
from games.features.chat.models import Message
from games.features.moderation.sanctions import impose, lift
from games.features.site_settings.actions import issue_admission, revoke_admission
from games.features.site_settings.models import usable_admissions
from games.matches.models import Seat
from tests.accounts.steps import NEW_PASSWORD, PASSWORD, log_in, pair, reauthenticate, twice, who
from tests.harness.tables import begun

pytestmark = pytest.mark.django_db(transaction=True)


class Backups:
    def __init__(self, folder):
        self.folder = folder

    def make(self, name="site.zip"):
        call_command("backup", self.folder / name, stdout=StringIO())

    def restore(self, name="site.zip"):
        call_command("restore", self.folder / name, "--replace", stdout=(printed := StringIO()))
        return printed.getvalue()


@pytest.fixture
def backups(settings, tmp_path):
    settings.TAFEL_DATA = tmp_path
    return Backups(tmp_path)


def account(name):
    user, browser = User.objects.create_user(name, password=PASSWORD), Client()
    log_in(browser, name)
    return user, browser


def copy_of(browser):
    """As someone has it who stole the cookie."""
    thief = Client()
    thief.cookies.load({name: morsel.value for name, morsel in browser.cookies.items()})
    return thief


def test_tokens_logins_and_ways_in_stay_revoked(backups, admin):
    (ann, anns), (ben, bens), (cy, cys) = map(account, ["Ann", "Ben", "Cy"])
    EmailAddress.objects.create(user=cy, email="lost@example.org", verified=True)
    guests = Client()
    guests.post("/games/mana-mana/play/")
    old_link, stolen = personal_key(who(guests)), copy_of(anns)
    revoked, good = issue_token(ann, "revoked"), issue_token(ann)
    issue_admission(admin, 5)
    backups.make()

    revoke_token(ann.tokens.get(label="revoked"))
    anns.post("/accounts/logout/")
    bens.post("/accounts/password/change/", {"oldpassword": PASSWORD, **twice(NEW_PASSWORD)})
    pair(cys)
    EmailAddress.objects.filter(user=cy).delete()
    guests.post("/accounts/link/replace/")
    new_link = personal_key(who(guests))
    revoke_admission(admin, usable_admissions().get().pk)
    admin.is_staff = admin.is_superuser = False
    cy.is_staff = True
    for user in (admin, cy):
        user.save()
    printed = backups.restore()

    assert "revoked tokens: 1." in printed
    assert (user_with_token(revoked), user_with_token(good), who(stolen)) == (None, ann, None)
    assert who(bens) == ben
    assert who(bens).check_password(NEW_PASSWORD)
    assert Authenticator.objects.filter(user=cy, type="totp").exists()
    assert not EmailAddress.objects.exists()
    assert guest_with_key(old_link) is None
    assert guest_with_key(new_link) == who(guests) != None  # noqa: E711
    assert not usable_admissions().exists()
    assert not User.objects.filter(is_staff=True).exists()


@pytest.mark.slow
def test_later_sanctions_and_blocks_hold(backups, admin, ann, ben, cy):
    match_id = begun(ann, ben, cy)
    message = say(match_id, ben, text="Something rude")
    mute = impose(admin, cy, "mute", "By mistake", None)
    User.objects.filter(pk=ann.pk).update(last_address="hashed")
    backups.make()

    impose(admin, ann, "ban", "Cheating", None, bar_address=True)
    impose(admin, ben, "hiding", "Rude", None, messages=[message])
    given = impose(admin, ben, "renaming", "Rude too", 7).given_name
    lift(admin, mute, "Sorry")
    Block.objects.create(owner=cy, target=ben)
    assert "sanctions: 4." in backups.restore()

    for user in (ann, ben, cy):
        user.refresh_from_db()
    assert (ann.is_banned, ben.name, cy.is_muted) == (True, given, False)
    assert Seat.objects.get(user=ann).banned_until
    assert AddressBar.objects.get().sanction == ann.sanctions.get()
    assert Message.objects.get().hidden_by.reason == "Rude"
    assert cy.blocks.get().target == ben


@pytest.mark.slow
def test_an_account_stays_deleted_only_if_its_owner_deleted_it(backups):
    (ann, anns), (ben, _bens) = map(account, ["Ann", "Ben"])
    begun(ann, ben)
    backups.make()
    reauthenticate(anns)
    anns.post("/accounts/data/delete/", {"name": "Ann"})
    ben.delete()
    assert not User.objects.exists()
    backups.restore()
    assert [user.name for user in User.objects.all()] == ["Ben"]
    assert not Seat.objects.filter(name="Ann").exists()


@pytest.mark.slow
def test_trying_one_backup_after_another_revives_nothing_and_loses_nothing(backups):
    ann, _anns = account("Ann")
    backups.make("monday.zip")
    revoked, good = issue_token(ann, "revoked"), issue_token(ann)
    ann.set_password(NEW_PASSWORD)
    ann.save()
    ben, bens = account("Ben")
    backups.make("tuesday.zip")
    revoke_token(ann.tokens.get(label="revoked"))
    backups.restore("monday.zip")
    backups.restore("tuesday.zip")
    assert (user_with_token(revoked), user_with_token(good), who(bens)) == (None, ann, ben)
    assert User.objects.named("Ann").check_password(NEW_PASSWORD)


def test_another_sites_people_are_not_taken_for_those_with_the_same_id(backups, admin):
    ann, _anns = account("Ann")
    backups.make()
    anns_id = ann.pk
    User.objects.filter(pk=anns_id).delete()
    stranger = User.objects.create(pk=anns_id, username="Stranger")
    stranger.set_password(NEW_PASSWORD)
    stranger.save()
    impose(admin, stranger, "ban", "Cheating", None)
    backups.restore()
    ann = User.objects.named("Ann")
    assert (ann.check_password(PASSWORD), ann.is_banned) == (True, False)
