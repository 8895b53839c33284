"""The material: six colours of cards, and what a row of them pays."""

from collections.abc import Iterable
from typing import Literal, get_args

Colour = Literal["red", "orange", "yellow", "green", "blue", "purple"]
Cards = tuple[Colour, ...]

COLOURS: Cards = get_args(Colour)
CARDS_OF_A_COLOUR = 12
ALL_CARDS: Cards = tuple(colour for colour in COLOURS for _ in range(CARDS_OF_A_COLOUR))

DISPLAY_SIZE = 5
SIDEWAYS_CARDS = 5
HAND_LIMIT = 10
FULL_ROW = 6


def price(count: int) -> int:
    """The first card from the display is free, and the others cost 1 Mana each."""
    return count - 1


def in_order(cards: Iterable[Colour]) -> Cards:
    return tuple(sorted(cards, key=COLOURS.index))


def with_more(cards: Cards, colour: Colour, count: int) -> Cards:
    return in_order(cards + (colour,) * count)


def with_fewer(cards: Cards, colour: Colour, count: int) -> Cards:
    """Expects `cards` to be in order, and to hold that many."""
    first = cards.index(colour)
    return cards[:first] + cards[first + count :]
