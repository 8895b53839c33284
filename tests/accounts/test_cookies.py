import pytest
from django.conf import settings
from django.test import Client

from tests.accounts.steps import who

TOKEN = "t" * 32


@pytest.mark.parametrize(
    "names", [("sessionid", "csrftoken"), ("tafel_session_0ld", "tafel_csrf_0ld")]
)
def test_a_login_under_an_earlier_name_goes_on_and_so_does_its_open_page(guests, names):
    key, browser = guests.session.session_key, Client(enforce_csrf_checks=True)
    browser.cookies.load(dict(zip(names, [key, TOKEN], strict=True)))
    for sound in ("off", "on"):
        answer = browser.post(
            "/accounts/settings/sound/", {"sound": sound, "csrfmiddlewaretoken": TOKEN}
        )
        assert answer.status_code < 400
        assert who(guests).sound == (sound == "on")
    assert browser.cookies[settings.SESSION_COOKIE_NAME].value == key

    browser.post("/accounts/logout/", {"csrfmiddlewaretoken": TOKEN})
    assert not browser.get("/").context["user"].is_authenticated


@pytest.mark.parametrize("value", ["ofanotherdjangoapp", r'"\000"', ""])
def test_another_programs_cookies_are_left_as_they_are(db, client, value):
    answer = client.get("/", headers={"Cookie": f"sessionid={value}; csrftoken={TOKEN}"})
    assert answer.status_code == 200
    assert set(answer.cookies) == {settings.CSRF_COOKIE_NAME}
