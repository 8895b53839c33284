"""The limits of docs/hosting.md that no test of a feature reaches."""

import asyncio

import pytest
from asgiref.sync import async_to_sync
from django.contrib.auth.models import AnonymousUser
from django.test import Client

from accounts.models import User
from games.features.reviews.actions import MOST_UNDER_WAY, ask_for_review
from games.features.reviews.models import Review
from games.http import limits
from games.matches.play.interruptions import resign
from games.matches.refusals import TooMany
from games.matches.setup import seating
from games.web.sockets import routing
from tests.harness.servers import redis_server
from tests.harness.tables import begun, conceded, move_for, opened, person

PASSWORD = "a table for three"
CLASS = 30


def statuses(times, send):
    return [send(number).status_code for number in range(times)]


def first_refusal(answers):
    return answers.index(429) if 429 in answers else None


@pytest.mark.slow
def test_a_class_behind_one_address_plays_as_guests_signs_up_and_logs_in(db, frozen):
    answers = []
    for number in range(CLASS):
        pupil, name = Client(), f"pupil{number}"
        passwords = {"password1": PASSWORD, "password2": PASSWORD}
        answers += [
            pupil.post("/games/mana-mana/play/"),
            pupil.post("/accounts/signup/", {"username": name, **passwords}),
            Client().post("/accounts/login/", {"login": name, "password": PASSWORD}),
        ]
    assert {answer.status_code for answer in answers} == {302}
    assert User.objects.filter(is_guest=False).count() == CLASS


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "most"),
    [("/accounts/signup/", 60), ("/accounts/login/", 120), ("/accounts/password/reset/", 60)],
)
def test_forms_from_one_address(db, client, frozen, smtp, path, most):
    def send(number):
        return client.post(path, {"email": f"nobody{number}@example.org"})

    assert first_refusal(statuses(most + 1, send)) == most


def test_reset_mails_to_one_mailbox(db, client, frozen, smtp):
    fields = {"email": "zoe@example.org"}
    answers = statuses(6, lambda _: client.post("/accounts/password/reset/", fields))
    assert first_refusal(answers) == 5


def test_a_household_is_one_address_however_it_moves_about_in_its_network(db, frozen, monkeypatch):
    monkeypatch.setattr("games.http.visitors.GUESTS_OF_AN_ADDRESS", limits.Rate("guests", 2, 600))
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:1::1"]
    answers = [Client(REMOTE_ADDR=each).post("/games/mana-mana/play/") for each in addresses]
    assert [answer.status_code for answer in answers] == [302, 302, 429, 302]


def test_new_tables_a_minute(ann, client_of, frozen):
    client = client_of(ann)
    assert first_refusal(statuses(31, lambda _: client.post("/games/mana-mana/play/"))) == 30


@pytest.mark.parametrize("comes_back", [False, True])
def test_a_rate_holds_when_redis_goes_away(ann, client_of, settings, frozen, comes_back):
    client, path = client_of(ann), f"/t/{opened(ann)}/chat/"
    with redis_server() as redis:
        backend = {"BACKEND": "config.redis_cache.RedisCache", "LOCATION": redis.url}
        settings.CACHES = {"default": backend}
        answers = statuses(3, lambda _: client.post(path, {"phrase": "hello"}))
        redis.stop()
        if comes_back:
            redis.start()
        answers += statuses(4, lambda _: client.post(path, {"phrase": "hello"}))
    assert answers == [302] * 6 + [429]


def test_what_another_process_has_counted_counts_here(frozen, monkeypatch):
    for _ in range(limits.EXPORTS_OF_A_USER.most):
        limits.throttle(limits.EXPORTS_OF_A_USER, "Ann")
    monkeypatch.setattr(limits, "own_counts", limits.OwnCounts())
    with pytest.raises(TooMany):
        limits.throttle(limits.EXPORTS_OF_A_USER, "Ann")


def test_actions_are_shared_between_processes_in_steps(frozen, monkeypatch):
    def act(times):
        for _ in range(times):
            limits.throttle(limits.ACTIONS_OF_A_USER, "Ann")

    act(60)
    monkeypatch.setattr(limits, "own_counts", limits.OwnCounts())
    act(49)
    for _ in range(2):
        with pytest.raises(TooMany):
            act(1)


def test_tables_under_way(ann, monkeypatch):
    monkeypatch.setattr(seating, "MOST_TABLES_UNDER_WAY", 2)
    begun(ann), begun(ann)
    with pytest.raises(TooMany):
        opened(ann)


@pytest.mark.parametrize(
    ("path", "fields", "rate"),
    [
        ("/t/{}/invite/", {"name": "nobody"}, limits.INVITATIONS_OF_A_USER),
        ("/t/{}/chat/", {"phrase": "hello"}, limits.CHAT_OF_A_USER[1]),
        ("/@Ben/concern/", {"topic": "name", "ground": "other"}, limits.REPORTS_OF_A_USER),
    ],
)
def test_the_last_one_within_a_rate_passes_and_the_next_is_refused(
    ann, ben, client_of, frozen, path, fields, rate
):
    client, path = client_of(ann), path.format(opened(ann))
    for _ in range(rate.most - 1):
        limits.throttle(rate, ann.pk)
    assert first_refusal(statuses(2, lambda _: client.post(path, fields))) == 1


def test_reviews_under_way(ann, ben, cy, frozen):
    for _ in range(MOST_UNDER_WAY):
        Review.objects.create(match_id=conceded(ben, cy, person("Di")), decisions=1)
    match_id = begun(ann, ben, cy)
    move_for(match_id, ann)
    for user in (ben, cy):
        resign(match_id, user)
    with pytest.raises(TooMany, match="busy"):
        ask_for_review(match_id, ann)


@async_to_sync
async def admitted(count, stay, address="192.0.2.1"):
    """How many of so many sockets get in. `address` may have a place for the socket's number."""
    inside = []

    async def ignore(*message):
        pass

    async def knock(left):
        async def application(*connection):
            inside.append(left)
            if stay and left:
                await asyncio.create_task(knock(left - 1))

        scope = {"user": AnonymousUser(), "client": (address.format(len(inside)), 0)}
        await routing._admitted(application)(scope, ignore, ignore)

    for _ in range(1 if stay else count):
        await knock(count - 1)
    return len(inside)


@pytest.mark.parametrize(
    ("address", "most"), [("192.0.2.1", 300), ("2001:db8::{}", 300), ("2001:db8:{}::1", 301)]
)
def test_new_sockets(frozen, address, most):
    assert admitted(301, stay=False, address=address) == most


def test_open_sockets(frozen, monkeypatch):
    monkeypatch.setattr(routing, "SOCKETS_OF_A_VISITOR", limits.Rate("sockets", 9999, 10))
    assert [admitted(501, stay=True) for _ in range(2)] == [500, 500]
