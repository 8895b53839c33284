"""What can't be undone asks first, and what is done twice counts once."""

from datetime import timedelta

import pytest

from accounts.guests import merge_guest
from accounts.models import AddressBar, StaffAction, User
from games.features.chat.actions import say
from games.features.chat.models import seen_by
from games.features.moderation.models import Report
from games.features.moderation.reports import file_report
from games.features.moderation.sanctions import impose, lift
from games.features.site_settings.actions import configure, issue_admission, write_page
from games.features.site_settings.models import configuration, usable_admissions
from games.features.site_settings.pages import text_of
from tests.games.features.moderation.steps import hidden_in, say_yes, words_of
from tests.harness.tables import begun, guest, opened, stored

MUTE = {"measure": "mute", "days": 7, "reason": "No insults, please."}


@pytest.fixture
def desk(admin, client_of):
    return client_of(admin)


@pytest.mark.parametrize("deed", ["abort", "annul"])
def test_ending_a_match_asks_first(desk, ann, ben, deed):
    match_id = begun(ann, ben)
    question = desk.post(f"/admin/matches/{match_id}/", {"deed": deed, "reason": "<Broken>"})
    assert "This can’t be undone." in question.text
    assert (stored(match_id).status, StaffAction.objects.count()) == ("playing", 0)
    say_yes(desk, question)
    assert (stored(match_id).status, StaffAction.objects.get().detail) == ("aborted", "<Broken>")


def test_revoking_a_link_asks_first_and_can_be_sent_twice(desk, admin):
    issue_admission(admin, 1)
    question = desk.post("/admin/site/invitations/", {"revoke": usable_admissions().get().key})
    assert usable_admissions()
    assert [say_yes(desk, question).status_code for _ in range(2)] == [200, 200]
    assert (usable_admissions().count(), StaffAction.objects.count()) == (0, 2)


def test_emptying_a_page_asks_first(desk, admin):
    for _ in range(2):
        write_page(admin, "imprint", "The club")
    question = desk.post("/admin/site/pages/imprint/", {"text": ""})
    assert (text_of("imprint"), StaffAction.objects.count()) == ("The club", 1)
    assert "has not yet said" in say_yes(desk, question).text


def test_a_dismissed_report_can_be_opened_again(desk, ann, ben, cy):
    path = f"/admin/reports/{file_report(ann, ben, 'name', 'insult').pk}/"
    assert f'<a href="{path}">Look at it again' in desk.post(path, {"dismiss": 1}, follow=True).text
    assert "Apply and settle" in desk.post(path, {"reopen": "yes"}, follow=True).text
    desk.post(path, {"dismiss": "again"})
    newer = f"/admin/reports/{file_report(cy, ben, 'name', 'insult').pk}/"
    assert "A newer report" in desk.post(path, {"reopen": "once more"}).text
    desk.post(newer, MUTE)
    assert desk.post(newer, {"reopen": "yes"}).status_code == 409
    assert not Report.objects.filter(settled_at=None)


@pytest.mark.parametrize("measure", ["warning", "renaming", "mute", "ban"])
@pytest.mark.parametrize("days", [7, 0])
def test_the_same_sanction_from_two_moderators_is_one(
    desk, ben, moderator, client_of, frozen, measure, days
):
    for browser in (client_of(moderator), desk):
        terms = {**MUTE, "measure": measure, "days": days}
        told = browser.post(f"/admin/people/{ben.pk}/", terms, follow=True).text
        frozen.shift(timedelta(hours=2))
    assert "was in force already" in told
    lift(moderator, ben.sanctions.get(), "Enough")
    ben.refresh_from_db()
    assert (ben.name, ben.is_muted, StaffAction.objects.count()) == ("Ben", False, 2)


def test_two_reports_of_one_incident_give_one_sanction_and_a_new_offence_another(
    desk, ann, ben, frozen
):
    for topic, hours, sanctions in [("name", 0, 1), ("conduct", 0.1, 1), ("conduct", 48, 2)]:
        frozen.shift(timedelta(hours=hours))
        desk.post(f"/admin/reports/{file_report(ann, ben, topic, 'insult').pk}/", MUTE)
        assert ben.sanctions.count() == sanctions


def test_other_terms_or_other_messages_make_another_sanction(moderator, ann, ben):
    table = opened(ann, ben)
    first, second = (say(table, ben, text=text) for text in ("Turnip", "Leek"))
    for message in (first, first, second):
        impose(moderator, ben, "hiding", "Rude", 7, messages=[message])
    for reason, days in [("Rude", 7), ("Rude", 30), ("Spam", 7)]:
        impose(moderator, ben, "mute", reason, days)
    assert (ben.sanctions.count(), seen_by(None).count()) == (5, 0)
    lift(moderator, ben.sanctions.earliest("pk"), "A vegetable")
    assert list(seen_by(None)) == [first]


def test_a_repeated_ban_can_still_bar_the_address(moderator, ben):
    User.objects.update(last_address="hash")
    for barred in (False, True, True):
        impose(moderator, ben, "ban", "Rude", 7, bar_address=barred)
    assert AddressBar.objects.get().sanction == ben.sanctions.get()


def test_lifting_leaves_no_copy_behind(moderator, ben):
    gus = guest("Gus")
    for user in (gus, ben):
        impose(moderator, user, "mute", "Rude", 7)
    merge_guest(gus, ben)
    lift(moderator, ben.sanctions.first(), "Enough")
    assert not User.objects.named("Ben").is_muted


@pytest.mark.parametrize("order", [1, -1])
def test_a_name_that_was_reset_twice_comes_back_when_both_are_lifted(moderator, ben, order):
    resets = [impose(moderator, ben, "renaming", "Rude", days) for days in (7, 30)]
    for reset, back in zip(resets[::order], (False, True), strict=True):
        lift(moderator, reset, "A mistake")
        assert bool(User.objects.named("Ben")) == back


def test_of_two_moderators_on_one_person_the_slower_is_told(desk, ben, moderator, client_of):
    path = f"/admin/people/{ben.pk}/"
    left_open = hidden_in(desk.get(path))
    client_of(moderator).post(path, MUTE)
    held_back = desk.post(path, {**MUTE, "reason": "Rude", **left_open})
    assert "Mo was quicker" in words_of(held_back)
    assert ben.sanctions.count() == 1
    desk.post(path, {**MUTE, "reason": "Rude", **hidden_in(held_back)})
    assert ben.sanctions.count() == 2


def test_two_moderators_extend_a_clock_once(desk, ann, ben, moderator, client_of):
    match_id = begun(ann, ben, speed="async", turn_seconds=86400)
    path, due_at, questions = f"/admin/matches/{match_id}/", stored(match_id).due_at, {}
    for browser in (desk, client_of(moderator)):
        fields = {"deed": "extend", "reason": "Ill", **hidden_in(browser.get(path))}
        questions[browser] = browser.post(path, fields)
    assert stored(match_id).due_at == due_at
    for browser, question in questions.items():
        say_yes(browser, question, minutes=60)
    assert stored(match_id).due_at == due_at + timedelta(hours=1)


def test_an_old_tab_does_not_undo_newer_settings(desk, admin):
    left_open = hidden_in(desk.get("/admin/site/"))
    configure(admin, {"new_matches": False})
    usual = {"signups": "open", "guests": True, "new_matches": True, "banner": "Hello"}
    assert "Ida was quicker" in desk.post("/admin/site/", {**usual, **left_open}).text
    assert not configuration().new_matches
