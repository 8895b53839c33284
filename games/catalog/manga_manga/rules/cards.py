"""The cards. A warrior is written with its shield, as in `red/blue`."""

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

# By card. A dragon has neither.
WARRIOR: dict[Card, Colour] = {f"{warrior}/{shield}": warrior for warrior, shield in _WARRIORS}
SHIELD: dict[Card, Colour] = {f"{warrior}/{shield}": shield for warrior, shield in _WARRIORS}


def fits(card: Card, wanted: Colour) -> bool:
    return card == DRAGON or WARRIOR[card] == wanted
