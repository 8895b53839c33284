"""The cards and the discs. A warrior is written with its shield, as in `red/blue`."""

from collections.abc import Iterable
from typing import Final, Literal, get_args

Colour = Literal["red", "orange", "yellow", "green", "blue", "purple"]
Card = str
Cards = tuple[Card, ...]

COLOURS: tuple[Colour, ...] = get_args(Colour)
DRAGON: Final = "dragon"
DRAGONS = 8
# How far round the circle of colours each of a colour's twelve shields lies.
SHIELD_STEPS = (1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 5)

_WARRIORS = [
    (colour, COLOURS[(place + step) % len(COLOURS)])
    for place, colour in enumerate(COLOURS)
    for step in SHIELD_STEPS
]
ALL_CARDS: Cards = (*map("/".join, _WARRIORS), *[DRAGON] * DRAGONS)

# The colours of each card's warrior and shield. A dragon has neither.
WARRIOR: dict[Card, Colour] = {f"{warrior}/{shield}": warrior for warrior, shield in _WARRIORS}
SHIELD: dict[Card, Colour] = {f"{warrior}/{shield}": shield for warrior, shield in _WARRIORS}
Consolation = Literal["sword", "discard", "swap", "banish"]

VICTORY_DISCS = (1, 1, 1, 1, 1, 1, 2, 2, 2)
CONSOLATION_DISCS: tuple[Consolation, ...] = (
    "sword",
    *("discard",) * 4,
    *("swap",) * 2,
    *("banish",) * 2,
)
MOST_SWAPPED = 3


def fits(card: Card, wanted: Colour) -> bool:
    return card == DRAGON or WARRIOR[card] == wanted


def swords(victories: Iterable[int], consolations: tuple[Consolation, ...]) -> int:
    return sum(victories) + consolations.count("sword")
