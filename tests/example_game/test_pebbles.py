"""The game of docs/adding-a-game.md, added to the site with one line and played all over it."""

import re
from pathlib import Path

import pytest

from config import packages
from games import catalog
from tests.harness.api import program
from tests.harness.site import ROOT
from tests.harness.tables import seen_by, stored
from tests.harness.visitor import offered

HERE = Path(__file__).parent


@pytest.fixture(autouse=True)
def _listed(settings, monkeypatch):
    monkeypatch.setattr(catalog, "PACKAGES", [*catalog.PACKAGES, "tests.example_game.pebbles"])
    # The settings read that list when the site starts. These templates are not in `templates/`.
    engines = [{**each, "DIRS": [*each["DIRS"], HERE / "templates"]} for each in settings.TEMPLATES]
    settings.TEMPLATES, settings.STATICFILES_DIRS = engines, packages.static_folders()


def take(browser, table, count):
    (move,) = (m for m in offered(browser.get(table).text) if m["move"] == f"take {count}")
    assert browser.post(table, move).status_code == 302


def test_two_people_meet_in_the_lobby_play_and_watch_the_replay(ann, ben, client_of):
    anns, bens = client_of(ann), client_of(ben)
    assert re.search(r"(?s)Pebbles</h2>.*?>2 players.*The last one wins", anns.get("/").text)
    assert "There are ten pebbles" in anns.get("/games/pebbles/rules/").text
    form = {"seats": 2, "turn_seconds": 60, "audience": "listed", "role": "player"}
    table = anns.post("/games/pebbles/new/", form).url
    assert table in bens.get("/").text
    bens.post(f"{table}join/")
    anns.post(table, {"command": "start"})

    match_id = table.split("/")[2]
    first, second = (anns, bens) if seen_by(match_id, ann).legal else (bens, anns)
    for browser, count in [(first, 2), (second, 3), (first, 3), (second, 2)]:
        take(browser, table, count)
    assert "You win" in second.get(table).text
    assert "3 taken, 2 left." in first.get(f"{table}log/").text
    assert 'aria-label="5 pebbles"' in first.get(f"{table}replay/?move=2").text
    assert match_id in first.get("/me/history/").text
    for address in re.findall(r'"(/static/bundles/[^"#]+)', first.get(table).text):
        assert first.get(address).status_code == 200


def test_play_bots_seats_as_many_as_the_game_has(ann, client_of, wait):
    browser = client_of(ann)
    table = browser.post("/games/pebbles/play/").url
    match_id = table.split("/")[2]
    assert [seat.bot for seat in stored(match_id).seats.order_by("bot")] == ["", "easy"]
    for _turn in range(5):
        wait(2)
        if not stored(match_id).is_over:
            take(browser, table, 1)
    wait(2)
    assert stored(match_id).status == "finished"


def test_a_program_plays_it_through_the_api(ann, wait):
    call = program(ann)
    assert "pebbles" in [game["game"] for game in call("/games").json()["games"]]
    match = call("/matches", {"game": "pebbles", "seats": 2, "bots": 1}).json()
    path = f"/matches/{match['id']}"
    for _turn in range(6):
        wait(2)
        if (match := call(path).json())["legal"]:
            call(f"{path}/moves", {"move": match["legal"][0], "prompt": match["prompt"]})
    assert (match["status"], match["view"]["left"]) == ("finished", 0)
    assert call(f"{path}/record").json()["game"] == "pebbles"


def test_its_tutorial_is_won(ann, client_of, wait):
    browser = client_of(ann)
    table = browser.post("/games/pebbles/learn/").url
    for count in (2, 1, 3):
        take(browser, table, count)
        wait(2)
    assert "Now try it against a friend." in browser.get(table).text


def test_no_line_of_the_site_names_it():
    sources = [*ROOT.glob("games/**/*.py"), *ROOT.glob("templates/**/*.*")]
    assert [path for path in sources if "pebbles" in path.read_text().lower()] == []
