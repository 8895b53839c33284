from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
from allauth.usersessions.models import UserSession
from django.db import connection
from django.http import HttpResponse
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.middleware import PreferencesMiddleware
from tests.accounts.steps import sign_up, who

SETTINGS = "/accounts/settings/"
CHOICES = {
    "theme": "dark",
    "sound": False,
    "history_visible_to": "opponents",
    "time_zone": "Asia/Tokyo",
    "language": "en",
}


def queries_of(browser, path):
    with CaptureQueriesContext(connection) as queries:
        browser.get(path)
    return [query["sql"] for query in queries]


def test_a_guest_has_settings_and_keeps_them_on_signing_up(guests):
    assert SETTINGS in guests.get("/").text
    guests.post(SETTINGS, CHOICES)
    sign_up(guests, "Gus")
    user = who(guests)
    assert (user.name, user.zone) == ("Gus", ZoneInfo("Asia/Tokyo"))
    assert {name: getattr(user, name) for name in CHOICES} == CHOICES


@pytest.mark.parametrize("name", ["theme", "history_visible_to", "time_zone", "language"])
def test_a_choice_that_is_not_offered_is_refused(zoes, name):
    assert list(zoes.post(SETTINGS, CHOICES | {name: "../x"}).context["form"].errors) == [name]


@pytest.mark.parametrize(
    ("theme", "media"),
    [("auto", "(prefers-color-scheme: dark)"), ("light", "not all"), ("dark", "all")],
)
def test_the_dark_sheets_follow_the_theme(zoes, theme, media):
    zoes.post(SETTINGS, CHOICES | {"theme": theme})
    assert zoes.get("/games/mana-mana/rules/").text.count(f'dark.css" media="{media}"') == 2


def test_the_tables_toggle_is_the_sound_setting(zoes):
    zoes.post(f"{SETTINGS}sound/", {"sound": "off"})
    assert who(zoes).sound is False
    zoes.post(SETTINGS, CHOICES | {"sound": True})
    assert '<meta name="sound" content="on"' in zoes.get("/").text


def test_a_visitor_who_muted_the_sound_stays_muted_as_a_guest(db, client):
    client.cookies["sound"] = "off"
    client.post("/games/mana-mana/play/")
    assert who(client).sound is False


def test_the_first_real_guess_at_the_time_zone_is_kept_and_used(zoes):
    for guess in ("../etc/passwd", "Asia/Tokyo", "Europe/Paris"):
        zoes.cookies["time_zone"] = guess
        zoes.get("/")
    UserSession.objects.update(created_at="2026-01-01T20:00Z")
    assert "Jan. 2, 2026, 5 a.m." in zoes.get("/accounts/settings/account/").text


@pytest.mark.parametrize(("guess", "zone"), [("Asia/Tokyo", "Asia/Tokyo"), ("Asia", "UTC")])
def test_a_visitor_gets_their_browsers_time_zone(rf, guess, zone):
    request = rf.get("/", headers={"Cookie": f"time_zone={guess}"})
    request.user = None
    answer = PreferencesMiddleware(lambda _: HttpResponse(timezone.get_current_timezone_name()))
    assert answer(request).text == zone


def test_a_chosen_language_beats_the_browsers(zoes):
    german = {"Accept-Language": "de"}
    assert '<html lang="de">' in zoes.get(SETTINGS, headers=german).text
    zoes.post(SETTINGS, CHOICES)
    assert '<html lang="en">' in zoes.get(SETTINGS, headers=german).text


def test_a_visit_is_noted_and_the_login_renewed_once_a_day(zoes, frozen):
    frozen.shift(timedelta(days=1))
    writes = [sum("UPDATE" in sql for sql in queries_of(zoes, SETTINGS)) for _ in range(2)]
    assert (writes, who(zoes).last_seen_on) == ([2, 0], timezone.now().date())


@pytest.mark.parametrize("path", ["/healthz", "/api/v1/openapi.json", "/static/site/base.css"])
def test_what_is_not_a_page_never_looks_up_the_login(settings, zoe, client_of, path):
    # A client reads this setting at its first request.
    settings.MIDDLEWARE = settings.WHOLE_MIDDLEWARE
    zoes = client_of(zoe)
    assert not [sql for sql in queries_of(zoes, path) if "django_session" in sql]
