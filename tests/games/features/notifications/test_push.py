from datetime import timedelta

import pytest
from django.utils import timezone
from django.utils.http import http_date

from config.environment import mail_sender
from games.features.notifications.models import Notice, Subscription
from games.features.notifications.sender import public_push_key
from games.features.notifications.subscriptions import known_service
from games.matches.models import Seat
from games.matches.play.interruptions import abort
from tests.harness.push import push_service
from tests.harness.tables import begun


def test_a_push_is_signed_and_decrypts(over_days, phone, wait_and_notify):
    match_id = over_days()
    wait_and_notify(minutes=1)
    assert phone.messages == [
        {
            "title": "Your turn in Mana Mana",
            "body": "Mana Mana with Ben and Cy. No clock is running.",
            "path": f"/t/{match_id}/",
            "tag": "turn",
            "count": 1,
        }
    ]
    assert phone.requests[0]["Authorization"].endswith(f"k={public_push_key()}")
    assert phone.requests[0]["TTL"] == "86400"


@pytest.mark.parametrize(
    ("site", "domain"),
    [
        ("https://games.example.org:8443", "games.example.org"),
        ("", "example.com"),
        ("https://attic", "example.com"),
        ("https://attic.local", "example.com"),
        ("https://192.0.2.1", "example.com"),
        ("https://[2001:db8::1]", "example.com"),
    ],
)
def test_at_any_address_a_push_names_a_contact_at_a_public_domain(
    over_days, phone, settings, wait_and_notify, site, domain
):
    settings.DEFAULT_FROM_EMAIL = mail_sender(site)
    over_days()
    wait_and_notify(minutes=1)
    assert (len(phone.messages), phone.contact) == (1, f"mailto:tafel@{domain}")


def test_many_turns_crowd_out_no_result(over_days, ben, phone, wait_and_notify):
    for _ in range(6):
        over_days()
    abort(over_days(), ben)
    wait_and_notify(minutes=1)
    assert "Ben aborted the match." in phone.messages[0]["body"]
    assert phone.messages[0]["body"].endswith("And 2 more")


def test_the_longest_names_fit(ann, phone, wait_and_notify):
    for _ in range(5):
        begun(ann, speed="async", seats=4)
    Seat.objects.update(name="𠮷" * 150)
    wait_and_notify(minutes=1)
    assert phone.titles == ["Your turn in 5 matches"]
    assert "𠮷" in phone.messages[0]["body"]


@pytest.mark.parametrize("status", [404, 410])
def test_a_service_can_end_a_subscription(over_days, phone, wait_and_notify, status):
    phone.answer = status, {}
    over_days()
    wait_and_notify(hours=1)
    over_days()
    wait_and_notify(hours=1)
    assert (len(phone.requests), Notice.objects.count()) == (1, 0)


def test_a_login_learns_that_its_subscription_has_lapsed_and_can_replace_it(
    over_days, ann, pushes, client_of, wait_and_notify
):
    old = pushes.subscribe(browser := client_of(ann))
    old.answer = 410, {}
    over_days()
    wait_and_notify(hours=1)
    assert browser.get("/notices/pushes/").json()["hasLapsed"]
    assert client_of(ann).get("/notices/pushes/").status_code == 204
    new = pushes.subscribe(browser)
    over_days()
    wait_and_notify(hours=1)
    assert (len(new.messages), Subscription.objects.count()) == (1, 1)


@pytest.mark.parametrize("as_date", [False, True])
def test_a_busy_service_is_left_alone_for_as_long_as_it_asks(
    over_days, phone, wait_and_notify, as_date
):
    until = timezone.now() + timedelta(minutes=61)
    phone.answer = 429, {"Retry-After": http_date(until.timestamp()) if as_date else "3600"}
    over_days()
    wait_and_notify(hours=1)
    assert len(phone.requests) == 1
    phone.answer = 201, {}
    wait_and_notify(hours=2)
    assert len(phone.messages) == 1


def test_a_failing_browser_neither_delays_nor_repeats_anothers_pushes(
    over_days, ann, phone, pushes, client_of, wait_and_notify
):
    laptop = pushes.subscribe(client_of(ann))
    phone.answer = 503, {}
    over_days()
    wait_and_notify(hours=3)
    over_days()
    wait_and_notify(minutes=1)
    assert len(laptop.messages) == 2
    phone.answer = 201, {}
    wait_and_notify(hours=3)
    assert laptop.titles == ["Your turn in Mana Mana", "Your turn in 2 matches"]
    assert phone.titles == ["Your turn in 2 matches"]


def test_a_redirect_is_not_followed(over_days, phone, pushes, wait_and_notify):
    elsewhere = pushes.new_device()
    phone.answer = 307, {"Location": elsewhere.subscription["endpoint"]}
    over_days()
    wait_and_notify(hours=1)
    assert (len(phone.requests), elsewhere.requests) == (1, [])


def test_an_unknown_service_is_refused(ann, pushes, client_of):
    with push_service() as unknown:
        response = client_of(ann).post("/notices/pushes/start/", unknown.new_device().subscription)
    assert (response.status_code, Subscription.objects.count()) == (422, 0)
    assert "push service" in response.text


def test_a_service_taken_off_the_list_gets_no_more(over_days, phone, settings, wait_and_notify):
    settings.PUSH_SERVICES = []
    over_days()
    wait_and_notify(hours=1)
    assert phone.requests == []


@pytest.mark.parametrize(
    ("endpoint", "known"),
    [
        ("https://eu.push.example/w/?token=a%2b", True),
        ("http://eu.push.example/a", False),
        ("https://eu.push.example:8443/a", False),
        ("https://eupush.example/a", False),
        ("https://eu.push.example.other.example/a", False),
        ("https://eu.push.example@other.example/a", False),
        ("https://other.example\\.push.example/a", False),
        ("https://other.example/.push.example/a", False),
        ("https://eu.push.example/a\n", False),
    ],
)
def test_which_endpoints_belong_to_a_service(settings, endpoint, known):
    settings.PUSH_SERVICES = ["https://*.push.example"]
    assert bool(known_service(endpoint)) == known


@pytest.mark.parametrize("bad", [{"p256dh": "B" * 87}, {"p256dh": "é" * 87}, {"auth": "short"}])
def test_keys_that_cannot_encrypt_are_refused(ann, pushes, client_of, bad):
    fields = pushes.new_device().subscription | bad
    assert client_of(ann).post("/notices/pushes/start/", fields).status_code == 422
