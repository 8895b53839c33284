import time

import pytest
from allauth.mfa.totp.internal.auth import format_hotp_value, hotp_value

from tests.accounts.steps import log_in, reauthenticate, who

ACTIVATE = "/accounts/two-step/totp/activate/"
SECOND_STEP = "/accounts/two-step/authenticate/"


def code_for(secret):
    return format_hotp_value(hotp_value(secret, int(time.time()) // 30))


@pytest.fixture
def secret(zoes, frozen):
    reauthenticate(zoes)
    page = zoes.get(ACTIVATE)
    assert 'class="qr"' in page.text
    secret = page.context["form"].secret
    zoes.post(ACTIVATE, {"code": code_for(secret)})
    frozen.shift(30)
    return secret


def test_the_password_alone_is_not_enough(zoe, secret, client):
    assert log_in(client, zoe.name).url == SECOND_STEP
    assert who(client) is None
    code = code_for(secret)
    client.post(SECOND_STEP, {"code": f"{code[:3]} {code[3:]}"})
    assert who(client) == zoe


def test_a_guest_keeps_their_matches_through_the_second_step(zoe, secret, guests):
    log_in(guests, zoe.name)
    assert "One more step" in guests.get(SECOND_STEP).text
    assert (who(guests).is_guest, zoe.seats.count()) == (True, 0)
    guests.post(SECOND_STEP, {"code": code_for(secret)})
    assert (who(guests), zoe.seats.count()) == (zoe, 1)


def test_a_recovery_code_works_once(zoe, zoes, secret, client):
    code = zoes.get("/accounts/two-step/recovery-codes/").context["unused_codes"][0]
    for expected in (zoe, None):
        client.logout()
        log_in(client, zoe.name)
        client.post(SECOND_STEP, {"code": code})
        assert who(client) == expected
    assert "9 codes left" in zoes.get("/accounts/two-step/").text


def test_guessing_codes_is_throttled_across_logins(zoe, secret, client):
    for _ in range(5):
        log_in(client, zoe.name)
        client.post(SECOND_STEP, {"code": "1"})
    assert "Too many wrong tries" in client.post(SECOND_STEP, {"code": code_for(secret)}).text


def test_it_can_be_turned_off(zoe, zoes, secret, client):
    zoes.post("/accounts/two-step/totp/deactivate/")
    log_in(client, zoe.name)
    assert who(client) == zoe
