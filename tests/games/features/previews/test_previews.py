import re
from html import unescape
from io import BytesIO

import pytest
from PIL import Image

from games.features.previews.lettering import shortened, width_of, writable
from games.matches.models import Match
from games.matches.setup.seating import take_seat
from tests.harness.tables import begun, conceded, guest, opened


def tags(browser, match_id, **headers):
    page = browser.get(f"/t/{match_id}/", headers=headers).text
    found = re.findall(r'property="og:([\w:]+)" content="(.*?)"', page)
    assert len(found) == len(dict(found))
    return {name: unescape(content) for name, content in found}


def picture(browser, match_id, query=""):
    return browser.get(f"/t/{match_id}/preview.jpg{query}").content


def test_a_tables_link_names_the_game_and_the_free_seats(client, ann, ben):
    table = opened(ann, seats=4)
    before = tags(client, table)
    assert before["title"] == "Come and play Mana Mana"
    assert before["description"] == "3 of 4 seats are free · live"
    drawn = client.get(before["image"]).content
    assert Image.open(BytesIO(drawn)).size == (1200, 630)
    assert len(drawn) < 300_000

    take_seat(table, ben)
    assert tags(client, table)["image"] != before["image"]
    assert picture(client, table) != drawn
    assert tags(client, table, accept_language="nl")["description"].startswith("2 van de 4")


def test_a_listed_matchs_link_has_the_result_until_it_is_annulled(client, ann):
    match = conceded(guest('"><b>Zoë'), ann, game="battle-royale", listed=True)
    shown, drawn = tags(client, match), picture(client, match)
    assert shown["title"] == '"><b>Zoë wins Battle Royale'
    assert re.fullmatch(r'1\. "><b>Zoë \(\d+\), 2\. Ann \(\d+\)', shown["description"])
    assert "shows this picture" in client.get(f"/t/{match}/share/").text
    Match.objects.filter(pk=match).update(annulled=True)
    assert tags(client, match)["description"] == "The match is over"
    assert picture(client, match) != drawn


@pytest.mark.parametrize("make", [opened, begun, conceded])
def test_private_tables_look_the_same_whoever_sits_there(client, client_of, ann, ben, cy, make):
    one, other = make(ann, ben, game="battle-royale"), make(cy, ann, game="battle-royale")
    for browser in (client, client_of(ann)):
        assert str(tags(browser, one)).replace(one, other) == str(tags(browser, other))
        assert picture(browser, one) == picture(browser, other)
    assert picture(client, one, "?own") == picture(client, other)


def test_only_its_players_can_share_a_private_result(client_of, ann, ben, cy):
    match = conceded(ann, ben, game="battle-royale")
    offered = ["Share result" in client_of(user).get(f"/t/{match}/").text for user in (ben, cy)]
    assert offered == [True, False]
    assert "1. Ann" in client_of(ben).get(f"/t/{match}/share/").text
    assert picture(client_of(ben), match, "?own") != picture(client_of(cy), match, "?own")
    assert client_of(cy).get(f"/t/{match}/share/").url == f"/t/{match}/"


@pytest.mark.parametrize(
    ("name", "written"),
    [("Łukasz Zoë", "Łukasz Zoë"), ("Nguyễn", "Nguyen"), ("Bo 🎲 B", "Bo B"), ("Жанна 2", "")],
)
def test_a_name_is_never_drawn_as_boxes(name, written):
    assert writable(name) == written


def test_a_long_name_is_cut_to_its_room():
    cut = shortened("W" * 24, 48, 300)
    assert cut.endswith("W…")
    assert 250 < width_of(cut, 48) <= 300
