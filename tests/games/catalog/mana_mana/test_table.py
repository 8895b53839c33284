import re

import pytest

from games.catalog.mana_mana.rules.state import Deed, Player, State
from games.matches.render.html import table_html
from games.matches.render.player_table import table_for
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.tables import begun
from tests.harness.visitor import offered


@pytest.fixture
def shown(ann, ben, cy):
    table = LoadedMatch.load(begun(ann, ben, cy))

    def html(own, other=None, pick="", **fields):
        fields = {"display": ("red", "red", "blue"), "deck": ("green",) * 20, **fields}
        table.state = State((own, other or Player(), Player()), entries=1, **fields)
        return table_html(table_for(table, ann.pk), pick)

    return html


def visible_offers(html):
    buttons = re.findall(
        r'<button[^>]*name="move" value="([^"]*)"([^>]*)>(.*?)</button>', html, re.S
    )
    return {
        move: " ".join(re.sub("<[^>]*>", " ", text).split())
        for move, attributes, text in buttons
        if " hidden" not in attributes
    }


def test_picked_cards_show_the_payout_at_each_row_that_takes_them(shown):
    html = shown(Player(hand=("red", "red")), Player(rows=("red",) * 4), pick="hand-red-2")
    assert visible_offers(html) == {"lay red 2 0": "+1", "lay red 2 1": "+6"}
    assert html.count('aria-pressed="true"') == 2


def test_picked_cards_on_the_display_show_their_price(shown):
    assert visible_offers(shown(Player(mana=1), pick="display-red-2")) == {
        "take red 2": "Take 2 −1"
    }


def test_rows_and_offers_say_whose_they_are_and_what_they_pay(shown):
    html = shown(Player(hand=("red", "red")), Player(rows=("red",) * 4))
    assert "Row of 4 red, pays 3 Mana" in html
    assert "Add 2 red to Ben’s row of 4 cards and get 6 Mana" in html
    assert "Start a row of 2 red and get 1 Mana" in html


def test_a_pick_that_cannot_be_paid_says_so(shown):
    html = shown(Player(), pick="display-red-2")
    assert visible_offers(html) == {}
    assert 'data-picks="display-red-2">Each card after the first costs' in html


def test_a_seat_with_no_move_is_offered_the_pass(shown):
    assert [fields["move"] for fields in offered(shown(Player(), display=()))] == ["pass"]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"deck": ("red",) * 7}, "3 cards until the last rounds"),
        ({"deck": ("red",) * 5}, "The next card starts the last rounds"),
        ({"turns_left": 4}, "One more round after this one"),
        ({"turns_left": 3}, "Last round!"),
    ],
)
def test_the_approach_of_the_end_is_shown(shown, fields, words):
    assert words in shown(Player(), **fields)


def text_of(html, element_id):
    content = re.search(rf'id="{element_id}"[^>]*>(.*?)</(?:p|div)>', html, re.S)[1]
    return " ".join(re.sub("<[^>]*>", "", content).split())


def test_each_seat_says_what_it_last_did_on_whose_row_and_for_how_much(shown):
    recent = (
        Deed(1, 0, "lay", "green", 3, at=0, mana=2),
        Deed(2, 1, "lay", "green", 1, at=0, mana=3),
        Deed(3, 2, "lay", "red", 2, at=1, mana=6),
    )
    html = shown(Player(rows=("green",) * 4), Player(rows=("red",) * 6), recent=recent)
    assert [text_of(html, f"last-event-{seat}") for seat in range(3)] == [
        "started a row of 3 green +2 Mana",
        "added 1 green to your row +3 Mana",
        "added 2 red to Ben’s row +6 Mana",
    ]


def test_only_the_rows_that_grew_since_your_turn_are_marked(shown):
    recent = (
        Deed(1, 0, "lay", "green", 3, at=0, mana=2),
        Deed(2, 1, "lay", "red", 1, at=1),
        Deed(3, 2, "take", "blue", 3, mana=-2),
    )
    html = shown(Player(rows=("green",) * 3), Player(rows=("red",)), recent=recent)
    assert re.findall(r'id="(row-[\w-]+)"\s+class="[^"]*fresh', html) == ["row-1-red"]
    assert text_of(html, "last-event-2") == "took 3 blue −2 Mana"


def test_the_deck_shows_its_size_only_once_no_other_figure_counts_down(shown):
    assert text_of(shown(Player()), "deck") == ""
    assert text_of(shown(Player(), deck=("red",) * 4, turns_left=4), "deck") == "4"
