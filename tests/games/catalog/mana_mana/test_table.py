import re

import pytest

from games.catalog.mana_mana.rules.state import Player, State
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
