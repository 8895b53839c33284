import re
import threading
from contextlib import suppress

import pytest
from django.db import transaction
from django.utils.translation import gettext

from games import tasks
from games.features.announcements.actions import announce
from games.features.announcements.delivery import deliver, due_chats, forget_old_announcements
from games.features.announcements.models import Announcement, GroupChat, Topic
from games.features.announcements.wording import harmless
from games.matches.setup.seating import take_seat
from tests.harness.chat_services import chat_services
from tests.harness.tables import conceded, guest, opened, person


def test_without_a_chat_nothing_is_stored(ann, ben):
    conceded(ann, ben, listed=True, game="manga-manga")
    assert not Announcement.objects.exists()


def test_private_full_and_undone_tables_are_not_announced(chat, send, ann, ben, cy):
    opened(ann)
    conceded(ann, ben, cy)
    take_seat(opened(ann, ben, listed=True), cy)
    with suppress(ZeroDivisionError), transaction.atomic():
        opened(ben, listed=True)
        raise ZeroDivisionError
    send()
    assert chat.paths == []


def test_only_its_host_can_announce_a_private_table_and_only_once(chat, send, client_of, ann, ben):
    table = opened(ann, ben)
    page, button = f"/t/{table}/", f"/t/{table}/announce/"
    assert button not in client_of(ben).get(page).text
    assert client_of(ben).post(button).status_code == 403
    assert button in client_of(ann).get(page).text
    for _ in range(2):
        assert "The link goes to" in client_of(ann).post(button, follow=True).text
        send(20)
    assert chat.texts == [
        f"Ann is looking for 1 more player for Mana Mana. http://tafel.test{page}"
    ]


def test_a_crowd_gets_one_short_message_and_a_host_one_line(chat, send, ann):
    latest = [opened(ann, listed=True) for _ in range(3)][-1]
    for number in range(12):
        opened(person(f"Player {number}"), listed=True)
    send()
    [text] = chat.texts
    assert text.count("Ann") == 1
    assert latest in text
    assert text.splitlines()[10:] == ["And 3 more: http://tafel.test/"]


def test_a_busy_site_writes_ever_less_often_until_a_lull(chat, send):
    for _ in range(60):
        announce(Topic.EVENTS, lambda: "x" * 3000)
        send(15)
    assert len(chat.texts) == 7
    assert max(map(len, chat.texts)) < 2000
    send(300)
    for pause in (900, 15):
        announce(Topic.EVENTS, lambda: "Again")
        send(pause)
    assert chat.texts[-2:] == ["Again", "Again"]


@pytest.mark.parametrize(
    "name",
    ["@everyone", "[x](y)", "<@123> <!here>", "https://a.example", "a.example", "`*_x_*`", "/ban"],
)
def test_a_name_pings_and_links_nobody(chat, send, name):
    opened(guest(name), listed=True)
    send()
    shown = chat.texts[0].split(" is looking")[0]
    assert len(shown) == len(name)
    assert not re.search(r"[@\[\]<>/.`*_]", shown)


def test_ordinary_names_and_numbers_stay_as_they_are():
    text = "Round 2: 1. Zoë O'Neil-Li (6.5), 2. ann_b, Tom & Jo."
    assert harmless(text) == text


def test_another_feature_announces_in_the_chats_language(chat, send):
    send()
    GroupChat.objects.update(language="nl")
    announce(Topic.EVENTS, lambda: gettext("Save") + " @room", "/e/1/")
    send()
    assert chat.texts == ["Opslaan \N{FULLWIDTH COMMERCIAL AT}room http://tafel.test/e/1/"]


def test_two_workers_send_a_message_once_and_old_news_is_forgotten(chat, send, ann):
    opened(ann, listed=True)
    for due in [*due_chats(), *due_chats()]:
        deliver(due)
    assert len(chat.texts) == 1
    send(25 * 3600)
    forget_old_announcements()
    assert not Announcement.objects.exists()


@pytest.mark.slow
def test_a_hanging_service_holds_up_no_task_match_or_chat(transactional_db, chat, settings, ann):
    with chat_services() as hanging:
        hanging.mood = "hanging"
        settings.ANNOUNCE_URLS = [f"json://{hanging.host}/hook/", *settings.ANNOUNCE_URLS]
        opened(ann, listed=True)
        tasks.notify()
        assert hanging.asked.wait(30)
        assert chat.asked.wait(30)
        conceded(ann, person("Ben"), person("Cy"))
        tasks.notify()
        assert len(hanging.paths) == 1
    for thread in threading.enumerate():
        if thread.name.startswith("announce-"):
            thread.join()
    assert sorted(GroupChat.objects.values_list("fault", flat=True)) == ["", "down"]
