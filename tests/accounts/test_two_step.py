from tests.accounts.steps import ACTIVATE, SECOND_STEP, code_for, log_in, reauthenticate, who


def test_reloading_the_pairing_page_keeps_its_key(zoes):
    reauthenticate(zoes)
    scanned, reloaded = zoes.get(ACTIVATE), zoes.get(ACTIVATE)
    assert "field-error" not in reloaded.text
    answer = zoes.post(ACTIVATE, {"code": code_for(scanned.context["form"].secret)})
    assert answer.url == "/accounts/two-step/recovery-codes/"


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
