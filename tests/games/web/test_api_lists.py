from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.features.invitations.actions import invite
from games.web.api import responses
from tests.harness.api import program
from tests.harness.tables import begun, conceded, opened

DUEL = {"game": "battle-royale", "seats": 2}


def ids(listings):
    return [listing["id"] for listing in listings]


def test_every_seat_count_and_option_that_the_games_list_opens_a_table(ann):
    call = program(ann)
    games = call("/games").json()["games"]
    assert [game["game"] for game in games] == ["mana-mana", "manga-manga", "battle-royale"]
    for game in games:
        options = {option["name"]: option["values"][-1] for option in game["options"]}
        for seats in game["seat_counts"]:
            new = {"game": game["game"], "seats": seats, "options": options}
            assert call("/matches", new).json()["options"] == options
        slow = call("/matches", {"game": game["game"], "seats": 3, "speed": "async"}).json()
        assert slow["options"] == {o["name"]: o["default_async"] for o in game["options"]}


def test_the_lobby_has_only_listed_tables(ann, ben):
    listed, _private = opened(ann, listed=True, rated=True), opened(ann)
    [table] = program(ben)("/lobby").json()["open"]
    assert (table["id"], table["rated"], table["players"][0]["name"]) == (listed, True, "Ann")


def test_your_matches_say_whose_turn_it_is_and_where_you_are_invited(ann, ben, cy):
    yours, theirs = begun(ann, ben, speed="async", turn_seconds=60), begun(ben, ann)
    hosted, invited = opened(ann, sits=False), opened(ben)
    invite(invited, ben, "Ann")
    begun(ben, cy), conceded(ann, ben, **DUEL)
    matches = program(ann)("/matches").json()["matches"]
    fields = ("id", "seat", "your_turn", "waiting_for", "hosting", "invited")
    assert [tuple(match[field] for field in fields) for match in matches] == [
        (yours, 0, True, [0], True, False),
        (theirs, 1, False, [0], False, False),
        (hosted, None, False, [], True, False),
        (invited, None, False, [], False, True),
    ]
    assert [bool(match["deadline"]) for match in matches] == [True, False, False, False]


def test_a_race_waits_for_everyone_whatever_they_hold(ann, ben, cy, wait):
    begun(ann, ben, cy, game="manga-manga")
    wait(4.1)
    assert program(ann)("/matches").json()["matches"][0]["waiting_for"] == [0, 1, 2]


def test_the_history_comes_in_pages(ann, ben, monkeypatch):
    monkeypatch.setattr(responses, "PAGE_LENGTH", 2)
    first, second, third = (conceded(ann, ben, **DUEL) for _ in range(3))
    pages = [program(ann)(f"/history?page={page}").json() for page in (1, 2, 10**30)]
    assert [(ids(page["matches"]), page["count"], page["next_page"]) for page in pages] == [
        ([third, second], 3, 2),
        ([first], 3, None),
        ([], 3, None),
    ]
    assert pages[0]["matches"][0]["rivals"] == [{"name": "Ben", "rank": 2}]


def test_the_history_has_the_pages_filters(ann, ben, cy, frozen):
    ann.time_zone = "Asia/Tokyo"
    ann.save()
    frozen.move_to(datetime(2027, 3, 1, 12, tzinfo=UTC))
    won = conceded(ann, ben, **DUEL)
    frozen.move_to(datetime(2027, 3, 1, 20, tzinfo=UTC))
    lost = conceded(cy, ann, ben, speed="async")
    expected = {
        "game=battle-royale": [won],
        "opponent=CY": [lost],
        "result=won": [won],
        "speed=async": [lost],
        "since=2027-03-02": [lost],
        "until=2027-03-01": [won],
    }
    call = program(ann)
    assert {q: ids(call(f"/history?{q}").json()["matches"]) for q in expected} == expected


@pytest.mark.parametrize(
    "query", ["page=0", "game=chess", "opponent=%00", "since=0001-01-01", "until=0"]
)
def test_a_bad_filter_is_named(ann, query):
    answer = program(ann)(f"/history?{query}")
    assert answer.status_code == 422
    assert query.partition("=")[0] in answer.json()["detail"]


@pytest.mark.parametrize("path", ["/lobby", "/matches", "/history"])
def test_a_longer_list_takes_no_more_queries(ann, ben, path):
    call, counts = program(ann), []
    call("/games")
    for _ in range(3):
        opened(ann, listed=True), begun(ann, speed="async"), conceded(ann, ben, rated=True, **DUEL)
        with CaptureQueriesContext(connection) as queries:
            call(path)
        counts.append(len(queries))
    assert counts[0] == counts[2] <= 5
