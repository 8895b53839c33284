"""The cards and the discs. A warrior is written with its shield, as in `red/blue`."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final, Literal, get_args

Colour = Literal["red", "orange", "yellow", "green", "blue", "purple"]
Card = str
Cards = tuple[Card, ...]

COLOURS: tuple[Colour, ...] = get_args(Colour)
DRAGON: Final = "dragon"
DRAGONS = 8

# The colours of each card's warrior and shield. A dragon has neither.
WARRIOR: dict[Card, Colour] = {f"{one}/{other}": one for one in COLOURS for other in COLOURS}
SHIELD: dict[Card, Colour] = {f"{one}/{other}": other for one in COLOURS for other in COLOURS}
Consolation = Literal["sword", "discard", "swap", "banish"]

MOST_SWAPPED = 3


@lru_cache(64)
def deck_with(shields: tuple[int, ...]) -> Cards:
    """All 80 cards, given how far round the circle each of a colour's twelve shields lies."""
    warriors = (
        f"{colour}/{COLOURS[(place + step) % len(COLOURS)]}"
        for place, colour in enumerate(COLOURS)
        for step in shields
    )
    return (*warriors, *[DRAGON] * DRAGONS)


def fits(card: Card, wanted: Colour) -> bool:
    return card == DRAGON or WARRIOR[card] == wanted


def swords(victories: Iterable[int], consolations: tuple[Consolation, ...]) -> int:
    return sum(victories) + consolations.count("sword")
