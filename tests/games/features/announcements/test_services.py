import pytest

from games.features.announcements.chats import add_chat, send_test
from games.features.announcements.models import Fault, GroupChat
from games.features.announcements.services import find_service
from tests.harness.tables import conceded, opened


@pytest.fixture(params=["Discord", "Slack", "Telegram", "Matrix", "ntfy", "JSON"])
def service(request, frozen, services, admin):
    assert add_chat(admin, services.addresses[request.param]).service == request.param
    return services


def test_each_service_gets_lines_with_links(service, send, ann, ben):
    table, over = opened(ann, listed=True), conceded(ben, ann, listed=True, game="manga-manga")
    send()
    send(600)
    [text] = service.texts
    first, second = text.splitlines()
    assert first == f"Ann is looking for 2 more players for Mana Mana. http://tafel.test/t/{table}/"
    assert second.startswith("Result of Manga Manga: 1. Ben (")
    assert second.endswith(f" http://tafel.test/t/{over}/")


def test_after_a_429_the_message_comes_later_and_once(service, send, ann):
    service.mood = "too-fast"
    opened(ann, listed=True)
    send()
    tries = len(service.paths)
    assert tries == 1 or max(service.sleeps) >= 2
    service.mood = "well"
    send(29)
    assert len(service.paths) == tries
    send(1)
    send(600)
    assert len(service.texts) == 1


def test_a_deleted_address_is_left_alone_until_a_test_arrives(service, send, ann, ben):
    service.mood = "gone"
    opened(ann, listed=True)
    send()
    asked = list(service.paths)
    assert len(asked) == len(set(asked)) > 0
    opened(ben, listed=True)
    send(3600)
    assert service.paths == asked
    assert GroupChat.objects.get().fault == Fault.GONE

    service.mood = "well"
    assert send_test(GroupChat.objects.get()) is None
    table = opened(ann, listed=True)
    send()
    assert table in service.texts[-1]


def test_a_service_that_is_down_is_tried_ever_less_often(chat, send, ann):
    chat.mood = "down"
    opened(ann, listed=True, speed="async")
    for _ in range(40):
        send(15)
    assert len(chat.paths) == 6
    chat.mood = "well"
    send(300)
    assert "Mana Mana (over days)" in chat.texts[0]


@pytest.mark.parametrize(
    "address",
    [
        "https://discordapp.com/api/webhooks/1234/abc-_d",
        "https://canary.discord.com/api/v10/webhooks/1234/abc-_d",
        "discord://1234/abc-_d",
    ],
)
def test_discord_is_known_by_each_of_its_addresses(address):
    assert find_service(address).webhook_token == "abc-_d"


def test_a_thread_and_a_webhooks_own_parameters_are_kept(services, admin):
    send_test(add_chat(admin, services.addresses["Discord"] + "?thread_id=77"))
    send_test(add_chat(admin, services.addresses["JSON"] + "?key=a%20b&format=x"))
    assert [path.split("?")[1] for path in services.paths] == ["thread_id=77", "key=a+b&format=x"]


@pytest.mark.parametrize(
    "address",
    [
        "our chat",
        "https://discord.com/channels/1/2",
        "https://discord.gg/abc",
        "https://t.me/ourclub",
        "http://[",
        "nothing://here",
        "discord://1234/abc?Templ%61te=message.json",
    ],
)
def test_what_is_no_address_of_a_chat_is_not_taken_for_one(address):
    assert find_service(address) is None
