"""What follows when the mail server says no depends on whose fault that is."""

import pytest

from config import doctor
from games.features.dashboard.health import check_mail
from games.features.notifications.models import Notice
from tests.harness.notices import give_address, mails
from tests.harness.programs import free_port
from tests.harness.tables import begun

OF_THE_SITE = [
    "554 5.7.1 <ann@example.org>: Relay access denied",
    "454 4.7.1 <ann@example.org>: Relay access denied",
    "553 5.7.1 <tafel@localhost>: Sender address rejected: not owned by user",
    "550 5.1.0 <tafel@localhost>: Sender address rejected: User unknown",
    "530 5.7.0 Authentication required",
    "530 Must issue a STARTTLS command first",
    "550 relay not permitted",
    "550 Sender verify failed: unknown user",
    "550 Refused for 10.5.1.1",
]
OF_THE_RECIPIENT = [
    "550 5.1.1 <ann@example.org>: Recipient address rejected: User unknown in relay table",
    "556 5.1.10 Domain example.org does not accept mail",
    "550 Unrouteable address",
]


def doctors_faults():
    found = dict(doctor.examine())
    return [name for name in ("Email", "Notifications") if isinstance(found[name], doctor.Fault)]


@pytest.mark.parametrize("reply", OF_THE_SITE)
def test_a_refusal_of_the_site_is_shown_at_once_and_loses_no_notice(
    over_days, smtp, inbox, wait_and_notify, caplog, reply
):
    smtp.refusals = {"*": reply}
    assert (check_mail().well, doctors_faults()) == (False, ["Email"])
    over_days()
    wait_and_notify(minutes=10)
    assert (reply[:3] in caplog.text, "ann@" in caplog.text) == (True, False)
    smtp.refusals = {}
    wait_and_notify(minutes=1)
    assert (check_mail().well, doctors_faults(), len(inbox)) == (True, [], 1)


@pytest.mark.parametrize("reply", OF_THE_RECIPIENT)
def test_a_refusal_of_the_recipient_is_final_and_no_fault(
    over_days, smtp, inbox, wait_and_notify, reply
):
    smtp.refusals = {"*": reply}
    over_days()
    wait_and_notify(minutes=10)
    assert (Notice.objects.count(), check_mail().well, doctors_faults()) == (0, True, [])


def test_a_refusal_of_the_sites_letter_is_shown_and_loses_no_notice(
    over_days, smtp, inbox, wait_and_notify
):
    smtp.reply_to_letter = "554 Message rejected: Email address is not verified"
    over_days()
    wait_and_notify(minutes=10)
    assert (check_mail().well, doctors_faults()) == (False, ["Notifications"])
    smtp.reply_to_letter = "250 OK"
    wait_and_notify(minutes=1)
    assert len(inbox) == 1


def test_a_refusal_to_relay_to_one_person_holds_up_no_other(
    over_days, ann, ben, cy, smtp, wait_and_notify
):
    smtp.refusals = {give_address(ann): OF_THE_SITE[0]}
    give_address(ben)
    over_days()
    begun(ben, ann, cy, speed="async")
    wait_and_notify(minutes=10)
    assert mails(smtp) == [("ben@example.org", "Your turn in Mana Mana")]


def test_the_dashboard_says_what_is_wrong_with_the_mail_server(admin, client_of, smtp, settings):
    smtp.refusals = {"*": OF_THE_SITE[0]}
    assert "554 5.7.1 Relay access denied" in client_of(admin).get("/admin/").text
    settings.EMAIL_PORT = free_port()
    assert "can’t be reached" in check_mail().finding
