from datetime import timedelta

import pytest

from accounts.guests import rename_guest
from accounts.models import StaffAction, User
from games.features.chat.actions import say
from games.features.chat.models import seen_by
from games.features.moderation.models import Report
from games.features.moderation.reports import appeal, forget_old_reports
from games.features.moderation.sanctions import impose
from tests.games.features.moderation.steps import words_of
from tests.harness.tables import begun, guest, person
from tests.harness.visitor import without_tokens

INSULT = {"topic": "message", "ground": "insult"}
MUTE = {"measure": "mute", "days": 7, "reason": "No insults, please.", "hide": "on"}


@pytest.fixture
def insult(ann, ben, cy):
    match_id = begun(ann, ben, cy)
    say(match_id, ann, text="Before")
    return say(match_id, ben, text="You turnip")


@pytest.fixture
def report(insult, ann, client_of):
    client_of(ann).post(f"/t/{insult.match_id}/chat/{insult.pk}/", {**INSULT, "remark": "Again!"})
    return f"/admin/reports/{Report.objects.get().pk}/"


def test_complaints_on_one_matter_are_grouped(report, insult, ann, ben, cy, client_of):
    second = say(insult.match_id, ben, text="And a radish")
    for user, message in [(ann, insult), (cy, insult), (cy, second)]:
        client_of(user).post(f"/t/{insult.match_id}/chat/{message.pk}/", INSULT)
    assert Report.objects.get().complaints.count() == 3
    client_of(cy).post("/@Ben/concern/", {"topic": "name", "ground": "other"})
    assert Report.objects.count() == 2


def test_evidence_outlives_the_account_for_180_days(report, ben, moderator, client_of, frozen):
    ben.delete()
    desk = client_of(moderator)
    screen = desk.get(report).text
    assert all(words in screen for words in ["Ben", "You turnip", "Before", "Again!"])
    frozen.shift(timedelta(days=200))
    desk.post(report, {"dismiss": "yes"})
    for days, kept in [(179, True), (2, False)]:
        frozen.shift(timedelta(days=days))
        forget_old_reports()
        assert Report.objects.exists() == kept


def test_one_screen_settles_it_and_both_sides_hear(report, ann, ben, moderator, client_of):
    client_of(moderator).post(report, MUTE)
    assert [message.text for message in seen_by(None)] == ["Before"]
    for user, told in [(ann, "A moderator took action"), (ben, "No insults, please.")]:
        client = client_of(user)
        assert client.get("/").context["user"].has_news
        assert told in client.get("/accounts/standing/").text
        assert not client.get("/").context["user"].has_news
    assert "Ann" not in without_tokens(client_of(ben).get("/accounts/standing/").text)
    assert StaffAction.objects.count() == 3


def test_two_moderators_cannot_settle_one_report_twice(report, ben, moderator, admin, client_of):
    client_of(moderator).post(report, MUTE)
    late = client_of(admin).post(report, {**MUTE, "measure": "ban"}, follow=True)
    assert "Mo has settled this report already" in late.text
    assert not ben.sanctions.filter(measure="ban").exists()


def test_a_decision_needs_an_action_and_a_reason(report, moderator, client_of):
    for fields in ({**MUTE, "reason": " "}, {"days": 7, "reason": "Hm"}):
        assert client_of(moderator).post(report, fields).status_code == 422
    assert Report.objects.get().settled_at is None


def test_a_report_about_staff_is_for_admins_alone(report, moderator, admin, client_of):
    User.objects.filter(username="Ben").update(is_staff=True)
    assert client_of(moderator).post(report, {"dismiss": "yes"}).status_code == 404
    assert not client_of(moderator).get("/admin/reports/").context["page"]
    client_of(admin).post(report, MUTE)
    assert User.objects.named("Ben").is_muted


@pytest.mark.parametrize(("button", "muted"), [("grant", False), ("keep", True)])
def test_a_sanction_can_be_appealed_once(report, ben, moderator, client_of, button, muted):
    desk, client = client_of(moderator), client_of(ben)
    desk.post(report, MUTE)
    path = f"/accounts/standing/{ben.sanctions.get(measure='mute').pk}/appeal/"
    assert [client.post(path, {"text": "A pet name!"}).status_code for _ in range(2)] == [302, 409]
    screen = f"/admin/reports/{Report.objects.get(topic='appeal').pk}/"
    assert all(words in desk.get(screen).text for words in ["A pet name!", "You turnip"])
    desk.post(screen, {button: "yes", "reason": "So be it."})
    assert User.objects.named("Ben").is_muted == muted
    assert "So be it." in client.get("/accounts/standing/").text
    assert client.post(path, {"text": "Please?"}).status_code == 409


@pytest.fixture
def appealed(ben, moderator):
    appeal(ben, impose(moderator, ben, "mute", "Rude", 1).pk, "I am sorry")
    return f"/admin/reports/{Report.objects.get().pk}/"


@pytest.mark.parametrize(
    ("button", "logged", "tag"),
    [("grant", "Granted an appeal", "Granted by"), ("keep", "Turned down an", "Turned down by")],
)
def test_an_appeal_is_called_an_appeal(appealed, moderator, client_of, button, logged, tag):
    desk = client_of(moderator)
    desk.post(appealed, {button: "yes", "reason": "So be it."})
    assert logged in desk.get("/admin/log/").text
    assert f"{tag} Mo" in desk.get(appealed).text


def test_lifting_a_sanction_settles_its_appeal(appealed, ben, moderator, admin, client_of):
    lifting = f"/admin/sanctions/{ben.sanctions.get().pk}/lift/"
    client_of(moderator).post(lifting, {"reason": "A mistake"})
    assert not client_of(admin).get("/admin/reports/").context["page"]
    late = client_of(admin).post(appealed, {"keep": "yes", "reason": "No"}, follow=True)
    assert "Mo has settled this report already" in late.text
    assert (Report.objects.get().upheld, ben.sanctions.get().answer) == (True, "A mistake")


def test_an_appeal_offers_only_what_is_left_to_decide(appealed, ben, moderator, client_of, frozen):
    desk = client_of(moderator)
    frozen.shift(timedelta(days=2))
    assert "This sanction has run out" in desk.get(appealed).text
    assert "has yet to answer" in client_of(ben).get("/accounts/standing/").text
    ben.delete()
    assert "Keep it" not in desk.get(appealed).text
    desk.post(appealed, {"dismiss": "yes"})
    assert Report.objects.get().settled_at


@pytest.mark.parametrize("topic", ["conduct", "name"])
def test_any_report_made_from_a_message_shows_it_in_its_own_room(
    insult, moderator, client_of, topic
):
    said = say(insult.match_id, person("Di"), text="Ann holds three reds")
    fields = {"topic": topic, "ground": "cheating"}
    client_of(person("Ed")).post(f"/t/{said.match_id}/chat/{said.pk}/", fields)
    screen = client_of(moderator).get(f"/admin/reports/{Report.objects.get().pk}/")
    assert "In the spectators’ chat: Di: Ann holds three reds" in words_of(screen).replace(
        " :", ":"
    )
    assert "You turnip" not in screen.text
    assert not screen.context["form"]["hide"].value()


def test_the_only_admin_can_settle_a_report_about_them_but_not_see_who_made_it(
    report, insult, ben, client_of
):
    User.objects.filter(pk=ben.pk).update(is_staff=True, is_superuser=True)
    desk = client_of(ben)
    assert "Insults or hate" in desk.get(report).text
    pages = [desk.get(path) for path in (report, "/admin/reports/")]
    pages += [desk.post(report, {"dismiss": "yes"}, follow=True), desk.get("/admin/log/")]
    assert Report.objects.get().settled_at
    for page in pages:
        text = without_tokens(page.text)
        assert not any(clue in text for clue in ("Ann", "Again!", "Before", insult.match_id))


@pytest.mark.parametrize("is_admin", [True, False])
def test_reported_staff_see_nothing_of_it_while_an_admin_can_judge(
    report, insult, ben, admin, client_of, is_admin
):
    User.objects.filter(pk=ben.pk).update(is_staff=True, is_superuser=is_admin)
    own, judge = client_of(ben), client_of(admin)
    assert own.get(report).status_code == 404
    assert "Ann" in judge.get(report).text
    judge.post(report, {"dismiss": "yes"})
    for path in ("/admin/log/", f"/admin/matches/{insult.match_id}/"):
        assert ["Dismissed" in browser.get(path).text for browser in (judge, own)] == [True, False]


def test_the_log_cannot_be_changed(report, moderator, client_of):
    client_of(moderator).post(report, {"dismiss": "yes"})
    line, log = StaffAction.objects.get(), StaffAction.objects.all()
    for change in (line.delete, log.delete, lambda: log.update(deed="")):
        with pytest.raises(TypeError):
            change()


def test_a_guest_is_reported_by_the_name_that_the_table_shows(ann, client_of):
    rude = guest("Turnip")
    said = say(begun(ann, rude), rude, text="Hi")
    rename_guest(rude, "Angel")
    page, client = f"/t/{said.match_id}/chat/{said.pk}/", client_of(ann)
    assert "Turnip" in client.get(page).text
    client.post(page, {"topic": "name", "ground": "insult"})
    evidence = ann.complaints.get().evidence
    assert Report.objects.get().subject_name == "Turnip"
    assert (evidence["name"], evidence["lines"][0]["name"]) == ("Turnip", "Turnip")


def test_the_reason_is_offered_in_the_language_of_whom_it_is_for(report, ben, moderator, client_of):
    User.objects.filter(pk=ben.pk).update(language="nl")
    form = client_of(moderator).get(report).context["form"]
    assert form["reason"].value() == "Schelden of haat"
