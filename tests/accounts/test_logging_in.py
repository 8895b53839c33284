import pytest
from django.test import Client

from accounts.links import reset_link
from accounts.models import User
from tests.accounts.steps import (
    NEW_PASSWORD,
    PASSWORD,
    SECOND_STEP,
    choose_password,
    code_for,
    log_in,
    pair,
    twice,
    who,
)

LOCKED = "Too many wrong tries"


@pytest.mark.parametrize("login", [" зОЯ  MU\u0308LLER ", " ZOE@example.ORG "])
def test_a_name_or_address_works_however_it_is_typed(zoe, client, login):
    log_in(client, login)
    assert who(client) == zoe


def test_a_turkish_name_works_in_turkish_capitals(db, client):
    user = User.objects.create_user("İpek Işık", password=PASSWORD)  # noqa: RUF001
    log_in(client, "ipek IŞIK")
    assert who(client) == user


def test_guesses_at_one_account_share_a_count_however_they_come(zoe, client, frozen):
    for n, login in enumerate([zoe.name, zoe.name.upper(), "Зоя   Müller", zoe.email, zoe.name]):
        origin = {"REMOTE_ADDR": f"192.0.2.{n}", "HTTP_HOST": f"localhost:{8000 + n}"}
        assert LOCKED not in log_in(client, login, "wrong", **origin).text
    assert LOCKED in log_in(client, zoe.name).text
    frozen.shift(301)
    log_in(client, zoe.name)
    assert who(client) == zoe


@pytest.mark.slow
def test_a_class_can_mistype_but_one_address_cannot_guess_for_ever(zoe, client, frozen):
    for pupil in range(30):
        frozen.shift(5)
        for _ in range(5):
            assert LOCKED not in log_in(client, f"pupil {pupil}", "wrong").text
    assert LOCKED in log_in(client, zoe.name).text
    log_in(client, zoe.name, REMOTE_ADDR="192.0.2.1")
    assert who(client) == zoe


@pytest.fixture
def three_tries(settings):
    limits = settings.ACCOUNT_RATE_LIMITS.items()
    settings.ACCOUNT_RATE_LIMITS = {k: v and v.replace("150/", "3/") for k, v in limits}


def tries_left(browser):
    return [LOCKED in log_in(browser, f"pupil {n}", "wrong").text for n in range(4)].index(True)


@pytest.mark.parametrize("success", ["password", "pairing", "reset"])
def test_no_success_clears_an_addresss_wrong_tries(zoe, zoes, client, rf, three_tries, success):
    log_in(client, "nobody", "wrong")
    match success:
        case "password":
            log_in(Client(), zoe.name)
        case "pairing":
            pair(zoes)
        case "reset":
            choose_password(zoes, reset_link(rf.get("/"), User.objects.get()))
            assert User.objects.get().check_password(NEW_PASSWORD)
    assert tries_left(client) == 2


def test_a_wrong_code_counts_for_its_address_even_after_a_right_one(
    zoe, secret, client, frozen, three_tries
):
    log_in(client, zoe.name)
    for code in ("1", code_for(secret)):
        client.post(SECOND_STEP, {"code": code})
        # allauth tells tries apart by their time.
        frozen.shift(1)
    assert (who(client), tries_left(Client())) == (zoe, 2)


def test_tries_at_a_locked_name_cost_the_address_nothing(zoe, client, three_tries):
    for n in range(5):
        log_in(client, zoe.name, "wrong", REMOTE_ADDR=f"192.0.2.{n}")
    assert LOCKED in log_in(client, zoe.name, "wrong").text
    assert tries_left(client) == 3


def test_changing_the_password_logs_out_the_other_browsers(zoe, zoes):
    other = Client()
    log_in(other, zoe.name)
    zoes.post("/accounts/password/change/", {"oldpassword": PASSWORD, **twice(NEW_PASSWORD)})
    assert (who(zoes), who(other)) == (zoe, None)
