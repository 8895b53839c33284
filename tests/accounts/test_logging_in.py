import pytest
from django.test import Client

from accounts.models import User
from tests.accounts.steps import NEW_PASSWORD, PASSWORD, log_in, twice, who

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


def test_a_class_can_mistype_but_one_address_cannot_guess_for_ever(zoe, client, frozen):
    for pupil in range(30):
        frozen.shift(5)
        for _ in range(5):
            assert LOCKED not in log_in(client, f"pupil {pupil}", "wrong").text
    assert LOCKED in log_in(client, zoe.name).text
    log_in(client, zoe.name, REMOTE_ADDR="192.0.2.1")
    assert who(client) == zoe


def test_changing_the_password_logs_out_the_other_browsers(zoe, zoes):
    other = Client()
    log_in(other, zoe.name)
    zoes.post("/accounts/password/change/", {"oldpassword": PASSWORD, **twice(NEW_PASSWORD)})
    assert (who(zoes), who(other)) == (zoe, None)
