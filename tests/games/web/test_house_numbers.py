"""A match's own numbers, from the call that opens its table to its record and its rules page."""

import html
import re

import msgspec
import pytest

from games.catalog import current_games
from games.engine.record import write_record
from games.features.replays.uploads import store_upload
from games.matches.models import Match
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.log import unpack
from games.matches.store.records import record_of
from tests.harness.api import program
from tests.harness.tables import begun, played_out, stored

PAYOUTS = {"payouts": "1,2,3,5,13,19"}
DIE = {"die": "explosion,shift,shift,shift,shift,shift"}
CARDS = {"cards": "1x1,1x1,1x1,1x1,1x1,5x4+battle"}


def words_of(page):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", page)).split())


def test_a_program_finds_the_numbers_and_opens_a_table_with_its_own(ann):
    call = program(ann)
    [listed] = call("/games").json()["games"][0]["house_numbers"]
    assert (listed["name"], listed["default"], listed["most"]) == ("payouts", "0,1,2,3,4,6", 6)
    options = {"payouts": "1, 2, 3, 5, 13, 19"}
    match = call("/matches", {"game": "mana-mana", "seats": 3, "bots": 2, "options": options})
    assert match.json()["options"] == {"starting_card": False, **PAYOUTS}
    assert match.json()["view"]["payout"] == [0, 1, 2, 3, 5, 13, 19]


def test_a_program_is_told_why_its_numbers_cannot_work(ann):
    new = {"game": "battle-royale", "seats": 2, "options": {"holes": "b1,a2"}}
    answer = program(ann)("/matches", new)
    assert 400 <= answer.status_code < 500
    assert "These holes cut a1 off from the flag." in answer.text
    assert not Match.objects.exists()


@pytest.mark.slow
def test_the_record_and_an_upload_of_it_keep_the_numbers(ann, ben, cy, client):
    record = record_of(LoadedMatch.load(played_out(ann, ben, cy, options=PAYOUTS)))
    assert record.options == {"starting_card": False, **PAYOUTS}
    upload = store_upload(write_record(record))
    assert unpack(upload.record).options == record.options
    assert "pays 1, 2, 3, 5, 13 or 19 Mana" in words_of(client.get(upload.get_absolute_url()).text)


@pytest.mark.parametrize(
    ("game", "numbers", "own", "standard"),
    [
        ("mana-mana", PAYOUTS, "pays 1, 2, 3, 5, 13 or 19 Mana", "pays 0, 1, 2, 3, 4 or 6 Mana"),
        (
            "manga-manga",
            {"victory_discs": "2,2,2,2,2,2,2,2,1"},
            "two swords at the end. There are 8 such",
            "two swords at the end. There are 3 such",
        ),
        ("battle-royale", DIE | CARDS, "Shift, on 5 faces", "Shift, on 1 face"),
    ],
)
def test_a_table_and_the_rules_that_it_links_to_show_its_numbers(
    ann, client_of, game, numbers, own, standard
):
    anns = client_of(ann)
    table = anns.get(f"/t/{begun(ann, game=game, options=numbers)}/").text
    link = html.unescape(re.search(rf'href="(/games/{game}/rules/[^"]+)"', table)[1])
    for page in map(words_of, (table, anns.get(link).text)):
        assert (own in page, standard in page) == (True, False)
    assert standard in words_of(anns.get(f"/games/{game}/rules/").text)


def test_the_rules_page_refuses_numbers_that_cannot_work_in_the_reader_s_language(db, client):
    answer = client.get("/games/battle-royale/rules/?die=shift", headers={"Accept-Language": "de"})
    assert 400 <= answer.status_code < 500
    assert "Der Würfel hat sechs Seiten, nicht 1." in answer.text


def test_the_island_has_a_button_for_each_equal_card_and_tumbles_its_own_die(ann, client_of):
    match_id = begun(ann, game="battle-royale", options={"cards": "1x1," * 5 + "1x1", **DIE})
    page = client_of(ann).get(f"/t/{match_id}/").text
    assert 'data-die="explosion shift shift shift shift shift"' in page
    ids = re.findall(r'id="(card-[^"]*)"', page)
    assert len(ids) == len(set(ids)) == 4


@pytest.mark.parametrize("game", current_games())
def test_a_snapshot_from_before_house_numbers_has_the_defaults(ann, game):
    match_id = begun(ann, game=game)
    loaded, snapshot = LoadedMatch.load(match_id), msgspec.json.decode(stored(match_id).snapshot)
    del snapshot["payout" if game == "mana-mana" else "numbers"]
    older = msgspec.json.encode(snapshot)
    assert msgspec.json.decode(older, type=loaded.game.state_type) == loaded.state
