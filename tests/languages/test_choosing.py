import pytest

from accounts.models import User
from games.http.process import process
from tests.accounts.test_settings import CHOICES, SETTINGS

CHOOSE = "/accounts/settings/language/"
GERMAN = {"Accept-Language": "de-AT,de;q=0.9,en;q=0.8"}


def language_of(browser, path="/", **headers):
    return browser.get(path, headers=headers).text.split('<html lang="')[1][:2]


@pytest.mark.parametrize(
    ("accepted", "shown"),
    [("nl-BE,nl;q=0.9", "nl"), ("fr,de;q=0.5", "de"), ("fr", "en"), ("", "en"), ("../..", "en")],
)
def test_the_language_follows_the_browser(client, db, accepted, shown):
    assert language_of(client, **{"Accept-Language": accepted}) == shown


def test_a_visitor_chooses_stays_on_the_page_and_keeps_the_choice_as_a_guest(client, db):
    page = client.get("/leaderboards/?game=mana-mana", headers=GERMAN).text
    assert all(f">{name}</button>" in page for name in ("English", "Nederlands", "Deutsch"))
    assert 'name="next" value="/leaderboards/?game=mana-mana"' in page
    assert client.post(CHOOSE, {"language": "nl", "next": "/leaderboards/"}).url == "/leaderboards/"
    assert language_of(client, **GERMAN) == "nl"
    client.post("/games/mana-mana/play/", headers=GERMAN)
    assert User.objects.get().language == "nl"


def test_an_account_keeps_its_choice_on_every_device_until_it_is_taken_back(ann, client_of):
    phone, laptop = client_of(ann), client_of(ann)
    phone.post(CHOOSE, {"language": "nl"})
    assert language_of(laptop, **GERMAN) == "nl"
    saved = phone.post(SETTINGS, CHOICES | {"language": ""}, headers=GERMAN, follow=True)
    assert "Einstellungen sind gespeichert" in saved.text
    assert [language_of(browser, **GERMAN) for browser in (phone, laptop)] == ["de", "de"]


def test_a_wrong_choice_changes_nothing_and_leads_nowhere_else(ann, client_of):
    browser = client_of(ann)
    assert browser.post(CHOOSE, {"language": "fr", "next": "//example.org/"}).url == "/"
    assert (User.objects.get().language, language_of(browser)) == ("", "en")


def test_pages_without_the_database_are_in_the_chosen_language(client, db, monkeypatch):
    client.post(CHOOSE, {"language": "nl"})
    assert '"/offline/?language=nl"' in client.get("/service-worker.js").text
    assert language_of(client, "/offline/?language=de") == "de"
    monkeypatch.setattr(process, "is_cut_off", True)
    assert language_of(client, **GERMAN) == "nl"
