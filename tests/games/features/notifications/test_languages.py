from accounts.models import User
from tests.harness.notices import text_of


def test_mail_is_in_the_language_of_the_latest_visit(
    over_days, ann, client_of, inbox, frozen, wait_and_notify
):
    frozen.move_to("2027-01-04T12:00+00:00")
    client_of(ann).get("/", headers={"Accept-Language": "de"})
    over_days(turn_seconds=86400)
    wait_and_notify(minutes=10)
    assert "dran" in inbox[0]["Subject"]
    for body in (text_of(inbox[0]), text_of(inbox[0], "html")):
        assert "mit Ben und Cy" in body
        assert "Dienstag, 5. Januar" in body


def test_a_push_is_in_the_chosen_language(over_days, ann, phone, wait_and_notify):
    User.objects.filter(pk=ann.pk).update(language="nl", last_language="de")
    over_days()
    wait_and_notify(minutes=1)
    assert "beurt" in phone.messages[0]["title"]
    assert "met Ben en Cy" in phone.messages[0]["body"]


def test_a_request_that_names_no_language_leaves_that_of_the_mail(ann, client_of):
    browser = client_of(ann)
    browser.get("/", headers={"Accept-Language": "nl"})
    browser.get("/next/count")
    assert User.objects.get(pk=ann.pk).notice_language == "nl"
