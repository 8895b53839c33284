from datetime import timedelta

import pytest

from accounts.models import User
from games.features.moderation import names
from games.features.moderation.models import Report
from games.features.moderation.sanctions import impose
from games.features.site_settings.models import Configuration
from tests.accounts.steps import PASSWORD, log_in, reauthenticate, who
from tests.harness.tables import begun, conceded, seen_by, stored

NAME = "/accounts/name/"


@pytest.fixture
def rename(zoes):
    def to(name):
        reauthenticate(zoes)
        return zoes.post(NAME, {"name": name}, follow=True).text

    return to


def test_a_new_name_logs_in_and_is_on_every_seat(zoe, ann, rename, client):
    over, playing = conceded(ann, zoe, game="battle-royale"), begun(zoe, ann)
    revision = stored(playing).revision
    rename("  Zoya ")
    assert [seen_by(match_id, zoe).you.name for match_id in (over, playing)] == ["Zoya"] * 2
    assert stored(playing).revision > revision
    log_in(client, "zoya")
    assert (who(client), User.objects.named(zoe.name)) == (zoe, None)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("ANN", "is taken"),
        ("\u0410nn", "is taken"),
        ("_Admin_", "is reserved"),
        ("a@example.org", "can hold letters"),
        ("x" * 25, "at most 24"),
        ("\u200b", "at least one letter"),
    ],
)
def test_the_rules_for_names_hold(zoe, zoes, ann, rename, name, reason):
    assert reason in rename(name)
    assert who(zoes).name == zoe.name


def test_only_the_letter_case_may_change(zoe, zoes, rename):
    rename(zoe.name.upper())
    assert who(zoes).name == zoe.name.upper()


def test_a_name_that_is_taken_at_the_last_moment_is_refused(zoes, ann, rename, monkeypatch):
    monkeypatch.setattr(names, "name_for", lambda user, typed: typed)
    assert "is taken" in rename("Ann")


def test_a_listed_word_in_a_new_name_is_reported(zoe, rename):
    Configuration.objects.update_or_create(pk=1, defaults={"word_list": "turnip"})
    rename("BigTurnip")
    assert Report.objects.get().subject == zoe


def test_a_name_changes_three_times_a_day_and_refusals_are_free(zoes, ann, rename, frozen):
    for name in ("Ann", "One", "One", "Two", "Three"):
        rename(name)
    assert "3 times a day" in rename("Four")
    assert who(zoes).name == "Three"
    frozen.shift(timedelta(days=1))
    assert "You now go by Four" in rename("Four")


def test_a_ban_stops_a_change_that_waits_for_the_password(zoe, zoes, moderator):
    asked = zoes.post(NAME, {"name": "Zoya"})
    impose(moderator, zoe, "ban", "Insults", 7)
    assert zoes.post(asked.url, {"password": PASSWORD}).status_code == 409
    assert who(zoes).name == zoe.name


def test_a_guest_needs_no_password_and_gets_no_name_back_that_was_reset(
    guests, ann, moderator, frozen
):
    guests.post(NAME, {"name": "Ann"})
    assert who(guests).seats.get().name == "Ann"
    impose(moderator, who(guests), "renaming", "Not yours", 1)
    assert "while that lasts" in guests.post(NAME, {"name": "Gus"}).text
    frozen.shift(timedelta(days=1))
    assert "has taken that name away" in guests.post(NAME, {"name": "ann"}).text
