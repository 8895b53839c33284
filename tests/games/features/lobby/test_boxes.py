import re
from datetime import timedelta

import pytest
from django.db.models import F

from games.catalog import find_game
from games.features.lobby import boxes
from games.matches.models import Match, Seat
from tests.harness.ladder import won_by
from tests.harness.tables import begun, conceded, opened
from tests.harness.tutorials import finished, guided

LEARN, PLAY = "Learn by playing", "Play bots"


def main_buttons(browser):
    shelf = browser.get("/").text.partition('class="shelf"')[2]
    buttons = re.findall(r'class="button primary[^>]*>.*?</svg>([\w ]+)', shelf, re.DOTALL)
    return [label.strip() for label in buttons[:3]]


def test_the_tutorial_comes_first_until_that_game_has_been_played(ann, client, client_of):
    assert main_buttons(client) == [LEARN] * 3
    match_id = begun(ann, game="battle-royale")
    guided(ann, "mana-mana")
    assert main_buttons(client_of(ann)) == [LEARN] * 3
    won_by(match_id, None)
    assert main_buttons(client_of(ann)) == [LEARN, LEARN, PLAY]


@pytest.mark.slow
def test_a_finished_tutorial_counts_after_its_match_is_deleted(ann, client_of, wait):
    Match.objects.filter(pk=finished(ann, "mana-mana", wait)).delete()
    assert main_buttons(client_of(ann)) == [PLAY, LEARN, LEARN]


def test_the_sites_own_matches_give_the_minutes_once_there_are_enough(
    ann, ben, client, frozen, monkeypatch
):
    def took(minutes, match_id):
        ended_at = F("started_at") + timedelta(minutes=minutes)
        Match.objects.filter(pk=match_id).update(ended_at=ended_at)
        return match_id

    def shown():
        frozen.shift(timedelta(hours=1))
        return re.findall(r"([\d–]+) min", client.get("/").text)[1]

    monkeypatch.setattr(boxes, "FEWEST_MATCHES", 3)
    manga = {"game": "manga-manga"}
    for minutes in (20, 30):
        took(minutes, won_by(begun(ann, **manga), ann))
    took(1, conceded(ann, ben, **manga))
    took(1, won_by(begun(ann, options={"rounds": 3}, **manga), ann))
    took(1, won_by(begun(ann, options={"rounds": 9}, speed="async", **manga), ann))
    Seat.objects.filter(match=took(1, won_by(begun(ann, **manga), ann))).update(is_program=True)
    assert shown() == str(find_game("manga-manga").minutes[0])
    took(40, won_by(begun(ann, **manga), ann))
    assert shown() == "20–40"


def test_a_newcomer_sees_the_games_first_unless_a_table_is_waiting(ann, client, client_of):
    def games_come_first(browser):
        page = browser.get("/").text
        return page.index('class="shelf"') < page.index('id="lobby"')

    assert games_come_first(client)
    assert not games_come_first(client_of(ann))
    opened(ann, listed=True, speed="async", turn_seconds=24 * 3600)
    assert not games_come_first(client)
