import re
from datetime import timedelta

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client
from django.utils import timezone

from accounts.conduct.sanctions import FOR_GOOD
from accounts.models import User
from games.features.moderation import staff_actions
from games.features.moderation.models import Report
from games.features.moderation.sanctions import impose
from games.features.site_settings.actions import configure, issue_admission, write_page
from tests.accounts.steps import sign_up
from tests.config.test_migrations import migrate
from tests.games.features.moderation.steps import words_of
from tests.harness.tables import begun, guest

RELEASE = [("games", "0003_guided_matches"), ("accounts", "0002_last_language")]
RAW = re.compile(r"\w_\w|True|False|no-rating|\d d\b|\d:00:00|imprint|\(moderator\)")


def test_a_sanctioned_guest_who_signs_up_is_still_named(moderator, client_of):
    gus = guest("Gus")
    impose(moderator, gus, "mute", "Too loud", 7)
    sign_up(client_of(gus), "Gustav")
    log = words_of(client_of(moderator).get("/admin/log/"))
    assert "Gustav" in log
    assert "Former player" not in log


def test_values_are_told_in_the_readers_words(admin, ann, ben, client_of):
    staff_actions.extend(admin, begun(ann, ben, turn_seconds=60), "Sorry", timedelta(hours=1))
    configure(admin, {"new_matches": False, "word_list": "turnip\nleek", "banner": ""})
    write_page(admin, "imprint", "Ours")
    issue_admission(admin, 3)
    impose(admin, ben, "no-rating", "Thrown matches", 7)
    desk = client_of(admin)
    desk.post(
        f"/admin/accounts/user/{ann.pk}/change/",
        {"username": "Ann", "is_active": "on", "is_staff": "on"},
    )
    log = words_of(desk.get("/admin/log/"))
    assert not RAW.search(log)
    for line in [
        "New matches: Stopped for maintenance · Banner on every page: empty",
        "Word list: “turnip, leek”",
        "For 3 people",
        "1 hour Sorry",
        "Barred from rated play · 1 week Thrown matches",
        "Moderator · Role: Moderator",
    ]:
        assert line in log
    assert "Nieuwe partijen" in desk.get("/admin/log/", headers={"Accept-Language": "nl"}).text


@pytest.mark.slow
def test_what_the_first_release_stored_reads_as_well(transactional_db):
    migrate(*RELEASE)
    try:
        store_as_released(MigrationExecutor(connection).loader.project_state(RELEASE).apps)
    finally:
        migrate()
    desk = Client()
    desk.force_login(User.objects.named("Ida"))
    log = words_of(desk.get("/admin/log/"))
    assert not RAW.search(log)
    for line in [
        "Imposed a sanction Ban · For good · Their address is barred too Rude: very Gustav",
        "Lifted a sanction Ban Sorry Gustav",
        "Barred from rated play · 1 week Thrown Former player #901",
        "Granted an appeal Report 70 Fair enough",
        "Upheld a report Report 71 Spam",
        "Turned down an appeal Report 5 No Gustav",
        "New matches: Stopped for maintenance · Word list: “turnip, banner: leek”",
        "Edited a page Imprint",
        "Link 2 · For 5 people",
        "Extended a clock 1 week In hospital",
        "Role: Moderator Changed Moderator.",
    ]:
        assert line in log
    appeal = Report.objects.get(pk=6)
    assert (bool(appeal.settled_at), appeal.settled_by, appeal.upheld) == (True, "Mo", True)


def store_as_released(apps):
    """Guest 900 has become Gustav, 901 is deleted, and only Admin is ticked for Ida."""
    people, now = apps.get_model("accounts", "User").objects, timezone.now()
    people.create(username="Ida", is_superuser=True)
    gustav = people.create(username="Gustav")
    ban = apps.get_model("accounts", "Sanction").objects.create(
        user=gustav, measure="ban", reason="Rude: very", ends_at=FOR_GOOD, lifted_at=now
    )
    reports = apps.get_model("games", "Report").objects
    reports.create(pk=5, matter="5", topic="appeal", subject=gustav, settled_at=now)
    reports.create(pk=6, matter="6", topic="appeal", subject=gustav, sanction=ban)
    for deed, subject, detail in [
        ("Imposed a sanction", 900, "ban, and the address, for good: Rude: very"),
        ("Dismissed a report", 900, "#5 No"),
        ("Lifted a sanction", 900, "ban: Sorry"),
        ("Upheld a report", 901, "#71 Spam"),
        ("Imposed a sanction", 901, "no-rating, 7 d: Thrown"),
        ("Upheld a report", 901, "#70 Fair enough"),
        ("Lifted a sanction", 901, "no-rating: Fair enough"),
        (
            "Changed the site’s settings",
            None,
            "new_matches: False\nword_list: turnip\nbanner: leek",
        ),
        ("Edited a page", None, "imprint"),
        ("Made an invitation", None, "#2 × 5"),
        ("Extended a clock", None, "7 days, 0:00:00: In hospital"),
        ("Changed an account", gustav.pk, "Changed Moderator. (moderator)"),
    ]:
        apps.get_model("accounts", "StaffAction").objects.create(
            staff_name="Mo", deed=deed, subject_id=subject, detail=detail
        )
