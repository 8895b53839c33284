"""Moves, and the one way in which each is spelled."""

import re
from functools import lru_cache
from typing import cast

from msgspec import Struct

from games.catalog.mana_mana.rules.cards import COLOURS, Cards, Colour
from games.engine.errors import MalformedMove
from games.engine.game import Seat


class Deck(Struct, frozen=True):
    cards: Cards

    def __str__(self) -> str:
        return " ".join(("deck", *self.cards))


class Take(Struct, frozen=True):
    colour: Colour
    count: int

    def __str__(self) -> str:
        return f"take {self.colour} {self.count}"


class Lay(Struct, frozen=True):
    colour: Colour
    count: int
    at: Seat

    def __str__(self) -> str:
        return f"lay {self.colour} {self.count} {self.at}"


class Pass(Struct, frozen=True):
    def __str__(self) -> str:
        return "pass"


Move = Take | Lay | Pass

COLOUR = "|".join(COLOURS)
DECK = re.compile(f"deck(?: (?:{COLOUR}))+")
TAKE = re.compile(f"take ({COLOUR}) ([1-9][0-9]?)")
LAY = re.compile(f"lay ({COLOUR}) ([1-9][0-9]?) ([0-9])")


@lru_cache(maxsize=1024)
def parse(text: str) -> Move | Deck:
    if take := TAKE.fullmatch(text):
        return Take(cast(Colour, take[1]), int(take[2]))
    if lay := LAY.fullmatch(text):
        return Lay(cast(Colour, lay[1]), int(lay[2]), int(lay[3]))
    if text == "pass":
        return Pass()
    if DECK.fullmatch(text):
        return Deck(cast(Cards, tuple(text.split()[1:])))
    raise MalformedMove
