"""Moves, and the one way in which each is spelled."""

from functools import lru_cache
from typing import Literal, cast

from msgspec import Struct

from games.catalog.manga_manga.rules.cards import (
    COLOURS,
    DRAGON,
    MOST_SWAPPED,
    WARRIOR,
    Card,
    Cards,
    Colour,
)
from games.catalog.manga_manga.rules.house_numbers import CONSOLATION_DISCS, VICTORY_DISCS
from games.catalog.manga_manga.rules.refusal import Refusal
from games.engine.errors import MalformedMove

Stack = Literal["victory", "consolation", "deck"]


class Shuffle(Struct, frozen=True):
    stack: Stack
    pieces: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join((self.stack, *self.pieces))


class Disc(Struct, frozen=True):
    """`cards` are those that the disc's own player gives up."""

    kind: Literal["discard", "swap", "banish"]
    cards: Cards = ()

    def __str__(self) -> str:
        return " ".join(("disc", self.kind, *self.cards))


class Play(Struct, frozen=True):
    """Only a dragon names a colour."""

    card: Card
    named: Colour | None = None

    def __str__(self) -> str:
        return f"play {self.card} {self.named}" if self.named else f"play {self.card}"


Move = Disc | Play | Literal["done", "draw"]
ClockMove = Literal["flip", "time"]

CARDS = frozenset((*WARRIOR, DRAGON))
PIECES = {
    "victory": frozenset(VICTORY_DISCS.words),
    "consolation": frozenset(CONSOLATION_DISCS.words),
    "deck": CARDS,
}


@lru_cache(maxsize=1024)
def parse(text: str) -> Move | ClockMove | Shuffle:
    match text.split(" "):
        case ["play", card] if card in CARDS:
            return Play(card)
        case ["play", "dragon", colour] if colour in COLOURS:
            return Play(DRAGON, colour)
        case ["done" | "draw" | "flip" | "time" as word]:
            return cast(Move | ClockMove, word)
        case ["disc", "discard", card] if card in CARDS:
            return Disc("discard", (card,))
        case ["disc", "swap", *cards] if 0 < len(cards) <= MOST_SWAPPED and set(cards) <= CARDS:
            if cards != sorted(cards):
                raise MalformedMove(Refusal.SWAP_ORDER)
            return Disc("swap", tuple(cards))
        case ["disc", "banish"]:
            return Disc("banish")
        case [stack, *pieces] if stack in PIECES and pieces and PIECES[stack] >= set(pieces):
            return Shuffle(cast(Stack, stack), tuple(pieces))
    raise MalformedMove
