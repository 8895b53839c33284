import re

import pytest
from django.test import Client

from accounts.models import User
from games.features.notifications.models import Notice
from games.features.notifications.sender import note_address_served
from tests.harness.notices import give_address, mails, text_of
from tests.harness.programs import free_port
from tests.harness.tables import begun, stored


def test_a_mail_has_text_and_html_in_the_persons_zone_and_no_secret(
    over_days, ann, inbox, frozen, settings, wait_and_notify
):
    settings.TAFEL_URL = "https://games.example.org"
    frozen.move_to("2027-01-04T12:00+00:00")
    User.objects.filter(pk=ann.pk).update(time_zone="Asia/Tokyo")
    match = stored(over_days(turn_seconds=86400))
    wait_and_notify(minutes=10)
    for body in (text_of(inbox[0]), text_of(inbox[0], "html")):
        assert f"https://games.example.org/t/{match.id}/" in body
        assert "with Ben and Cy" in body
        assert "Move by Tuesday 5 January, 21:00 JST." in body
        assert not re.search(rf"{match.secret}|\b(red|blue|green|purple|yellow)\b", body)


def test_without_a_public_address_links_use_the_one_served(over_days, inbox, wait_and_notify):
    note_address_served("http://127.0.0.1:8123")
    match_id = over_days()
    wait_and_notify(minutes=10)
    assert f"http://127.0.0.1:8123/t/{match_id}/" in text_of(inbox[0])


@pytest.mark.parametrize("name", ["<b>Bo</b> & 'Jo'", "=?utf-8?q?Admin?=", "Zoë 小林", "%(game)s"])
def test_a_name_stays_text(invite, ann, inbox, wait_and_notify, name):
    invite(User.objects.create(username="guest:1", is_guest=True, nickname=name), ann)
    wait_and_notify(0)
    assert inbox[0]["Subject"] == f"{name} invites you to Mana Mana"
    assert f"from {name}" in text_of(inbox[0])
    assert "<b>Bo" not in text_of(inbox[0], "html")


def test_an_unconfirmed_address_gets_nothing(over_days, ann, smtp, wait_and_notify):
    give_address(ann, verified=False)
    over_days()
    wait_and_notify(hours=1)
    assert (smtp.messages, Notice.objects.count()) == ([], 0)


def test_one_click_stops_mail_but_not_pushes(over_days, inbox, phone, settings, wait_and_notify):
    settings.TAFEL_URL = "https://a-long-name-for-a-site-of-table-games.example.org"
    over_days()
    wait_and_notify(hours=1)
    assert inbox[0]["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    header = dict(inbox[0].raw_items())["List-Unsubscribe"].strip()
    path = re.fullmatch(rf"<{settings.TAFEL_URL}(\S+)>", header)[1]
    mail_program = Client(enforce_csrf_checks=True)

    assert "Stop notifications by email?" in mail_program.get(path).text
    assert mail_program.post(f"{path[:-2]}/").status_code == 404
    over_days()
    wait_and_notify(hours=1)
    assert len(inbox) == 2

    assert mail_program.post(path, {"List-Unsubscribe": "One-Click"}).status_code == 200
    over_days()
    wait_and_notify(hours=1)
    assert (len(inbox), len(phone.messages)) == (2, 3)


def test_one_click_is_not_offered_over_plain_http(over_days, inbox, settings, wait_and_notify):
    settings.TAFEL_URL = "http://games.example.org"
    over_days()
    wait_and_notify(minutes=10)
    assert "List-Unsubscribe-Post" not in inbox[0]
    assert "http://games.example.org/notices/unsubscribe/" in text_of(inbox[0])


def test_a_dead_mail_server_loses_no_notice_and_repeats_no_push(
    over_days, smtp, inbox, phone, settings, wait_and_notify
):
    settings.EMAIL_PORT = free_port()
    over_days()
    wait_and_notify(hours=12)
    assert (len(inbox), len(phone.messages)) == (0, 1)
    settings.EMAIL_PORT = smtp.port
    wait_and_notify(hours=12)
    assert (len(inbox), len(phone.messages)) == (1, 1)


@pytest.mark.parametrize(("reply", "arrives"), [("450 Try later", 1), ("550 No such user", 0)])
def test_a_refused_address_holds_up_no_other_and_is_retried_only_if_that_may_help(
    over_days, ann, ben, cy, smtp, wait_and_notify, reply, arrives
):
    smtp.refusals = {give_address(ann): reply}
    give_address(ben)
    over_days()
    begun(ben, ann, cy, speed="async")
    wait_and_notify(minutes=10)
    assert mails(smtp) == [("ben@example.org", "Your turn in Mana Mana")]
    smtp.refusals = {}
    wait_and_notify(hours=1)
    assert (len(smtp.messages), Notice.objects.count()) == (1 + arrives, 0)


def test_retries_end_after_two_weeks(over_days, ann, smtp, wait, wait_and_notify):
    smtp.refusals = {give_address(ann): "452 Mailbox full"}
    over_days()
    wait(days=13)
    wait_and_notify(0)
    assert Notice.objects.count() == 1
    wait(days=2)
    wait_and_notify(0)
    assert Notice.objects.count() == 0
