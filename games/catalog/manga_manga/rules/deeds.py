from typing import Literal

from msgspec import Struct

from games.catalog.manga_manga.rules.cards import Card, Colour
from games.engine.game import Seat

# This is enough for all that one entry can cause, and for most of a fight.
DEEDS_REMEMBERED = 16

DeedKind = Literal[
    "deal",
    "discard",
    "swap",
    "banish",
    "done",
    "flip",
    "play",
    "draw",
    "reshuffle",
    "time",
    "deadlock",
    "win",
    "console",
]


class Deed(Struct, frozen=True):
    """Something that the whole table saw. The entry that ends a round causes several.

    `card` is a new top card and `wanted` the colour that it calls for. `count` is how many cards
    a disc moved, or how many dragons a flip passed over. The `seat` of a deal is its dealer.
    """

    entry: int
    round: int
    kind: DeedKind
    seat: Seat | None = None
    card: Card | None = None
    wanted: Colour | None = None
    count: int = 0
