from itertools import product

import pytest

from games.catalog.battle_royale.rules.grid import COMPASS, TILES
from games.catalog.battle_royale.rules.refusal import Refusal
from games.engine.errors import Common
from tests.games.catalog.battle_royale.positions import after, legal, position, refusal

CROWDED = """
    .     0  11nnn _ 1
    _     .  0     . .
    00111 n  001nn . 0
    01    .  .     1 _
    0     _  00011 . .
"""


@pytest.mark.parametrize(
    ("card", "first"),
    [
        ("2x3", "move a1 a2"),
        ("2x2+diagonal", "move a1 b2"),
        ("2x1+command", "command 1 d2 d3"),
    ],
)
def test_of_all_the_walks_that_can_be_spelled_exactly_the_legal_ones_apply(card, first):
    state = after(position(CROWDED, card=card), first)
    verbs = ["move", "command 0", "command 1", "command neutral"]
    walks = (" ".join(words).strip() for words in product(verbs, TILES, TILES, ["", *COMPASS]))
    accepted = [walk for walk in walks if refusal(state, walk) is None]
    assert sorted(["done", *accepted]) == legal(state)


@pytest.mark.parametrize(
    "text",
    ["", "move a1", "move a1 f1", "move a1  a2", "move a1 a2 up", "card 9x9", "push 00", "deck 0"],
)
def test_text_outside_the_notation_is_malformed(text):
    assert refusal(position(CROWDED), text) is Common.MALFORMED


def test_an_entry_must_come_from_the_right_actor_at_the_right_time():
    state = position(CROWDED)
    assert refusal(state, "card 1x4", by=1) is Common.OUT_OF_TURN
    assert refusal(state, "roll battle") is Common.WRONG_ACTOR
    assert refusal(after(state, "card 1x4", "done"), "done") is Common.WRONG_ACTOR
    assert refusal(state, "move a1 a2") is Refusal.NOT_NOW
