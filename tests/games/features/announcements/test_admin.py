import pytest

from games.features.announcements.models import GroupChat
from tests.harness.chat_services import SECRET
from tests.harness.tables import conceded, opened

PAGE = "/admin/site/chats/"


@pytest.fixture
def browser(client_of, admin):
    return client_of(admin)


def test_an_admin_adds_tests_narrows_and_removes_a_chat(services, browser, send, ann, ben, cy):
    address = f" <{services.addresses['Discord']}>\n"
    pages = [browser.post(PAGE, {"address": address}, follow=True)]
    assert pages[0].text.count(" checked") == 4
    own = f"{PAGE}{GroupChat.objects.get().pk}/"
    choices = {"topics": "results", "language": "de"}
    pages.append(browser.post(own, {**choices, "test": ""}, follow=True))
    assert "The test was sent" in pages[-1].text
    opened(ann, listed=True)
    conceded(ann, ben, cy, listed=True)
    send()
    assert [text.split()[0] for text in services.texts] == ["Dies", "Ergebnis"]
    assert "Mana Mana." not in services.texts[1]

    pages.append(browser.post(own, {"remove": ""}))
    assert GroupChat.objects.exists()
    browser.post(own, {"remove": "", "confirmed": "yes"})
    assert not GroupChat.objects.exists()
    pages.append(browser.get("/admin/log/"))
    assert "Removed a group chat" in pages[-1].text
    assert not any(SECRET in page.text for page in pages)


def test_a_wrong_or_repeated_address_is_refused_and_stays_in_the_field(chat, browser):
    wrong = browser.post(PAGE, {"address": "https://discord.gg/club"})
    assert "not the address of a webhook" in wrong.text
    assert 'value="https://discord.gg/club"' in wrong.text
    assert "in the list already" in browser.post(PAGE, {"address": chat.addresses["JSON"]}).text


def test_there_are_at_most_ten_chats(services, browser):
    for number in range(11):
        answer = browser.post(PAGE, {"address": f"json://{services.host}/hook/{number}"})
    assert "at most 10 chats" in answer.text


def test_the_variables_addresses_are_listed_but_never_stored(chat, browser, settings, frozen):
    settings.ANNOUNCE_URLS = [*settings.ANNOUNCE_URLS, f"discrod://{SECRET}"]
    page = browser.get(PAGE).text
    assert "not one of a known service" in page
    assert SECRET not in page + str(list(GroupChat.objects.values()))

    chat.mood, own = "gone", f"{PAGE}{GroupChat.objects.get(service='JSON').pk}/"
    test = {"test": "", "language": "en"}
    assert "It may have been deleted" in browser.post(own, test, follow=True).text
    assert [browser.post(own, test).status_code for _ in range(5)][-2:] == [302, 429]

    settings.ANNOUNCE_URLS = []
    assert "Send a test" not in browser.get(PAGE).text


def test_the_admin_is_told_if_the_links_would_work_for_nobody(services, browser, settings):
    assert "Set TAFEL_URL" not in browser.get(PAGE).text
    settings.TAFEL_URL = "http://localhost:8000"
    assert "Set TAFEL_URL" in browser.get(PAGE).text
