"""The search by its forms alone, as a browser without scripts uses it."""

import pytest
from django.test import Client

from accounts.models import User
from games.features.matchmaking.models import Search
from games.http.limits import SEARCHES_OF_A_USER
from games.matches.models import Match
from tests.harness.forms import labels, press
from tests.harness.tables import person

pytestmark = pytest.mark.django_db
START = {"command": "start", "games": ["manga-manga"]}


@pytest.mark.slow
def test_two_visitors_without_scripts_meet_and_play_in_turns(rounds):
    first, second = Client(), Client()
    press(first, "/", "Find players", games=["manga-manga"])
    for _ in range(14):
        rounds(5)
        assert 'http-equiv="refresh"' in first.get("/play/?reloaded").text
    assert {"Fill with bots", "Play over days", "Tell me when someone comes"} < set(
        labels(first, "/play/")
    )
    assert "Someone is waiting" in second.get("/").text
    press(second, "/", "Find players", games=["manga-manga"])
    rounds()
    press(first, "/play/", "Ready")
    assert 'data-status="playing"' in press(second, "/play/", "Ready").text
    match = Match.objects.get()
    assert first.get("/play/?reloaded").url == match.get_absolute_url()
    assert match.options["pace"] == "turns"


@pytest.mark.parametrize("games", [[], ["chess"]])
def test_without_a_game_nobody_becomes_a_guest(client, games):
    page = client.post("/play/", {**START, "games": games})
    assert (page.status_code, User.objects.count()) == (422, 0)
    assert "Tick at least one game" in page.text


@pytest.mark.parametrize(
    "command", ["ready", "ready x", "ready " + "9" * 5000, "no-bots 7", "stop"]
)
def test_an_answer_to_no_question_does_nothing(ann, client_of, command):
    assert client_of(ann).post("/play/", {"command": command}).status_code == 302


def test_starting_again_keeps_one_search_and_is_limited(ann, client_of, frozen):
    anns = client_of(ann)
    answers = [anns.post("/play/", START).status_code for _ in range(SEARCHES_OF_A_USER.most + 1)]
    assert (set(answers[:-1]), answers[-1], Search.objects.count()) == ({302}, 429, 1)
    press(anns, "/", "Stop searching")
    assert not Search.objects.exists()


def test_nobody_is_said_to_be_waiting_whom_a_block_keeps_away(ann, ben, cy, search, client_of):
    search(ann)
    dee = person("Dee")
    ann.blocks.create(target=ben)
    cy.blocks.create(target=ann)
    dee.blocks.create(target=ann, only_mutes=True)
    told = ["Someone is waiting" in client_of(user).get("/play/").text for user in (ben, cy, dee)]
    assert told == [False, False, True]


def test_only_a_whole_page_asks_for_turns_where_scripts_are_off(ann, client_of):
    anns = client_of(ann)
    anns.post("/play/", START)
    assert 'name="unhurried"' in anns.get("/play/").text
    fetched = anns.get("/play/", headers={"HX-Request": "true"}).text
    assert "Stop searching" in fetched
    assert 'name="unhurried"' not in fetched
