"""The cards on the rules page, taken from the deck that the table plays with."""

from collections import Counter

from games.catalog.manga_manga.rules.cards import SHIELD, WARRIOR, Card, Colour
from games.catalog.manga_manga.rules.house_numbers import Numbers

CARDS_IN_EXAMPLE = 3


def example_fight(numbers: Numbers) -> list[Card]:
    """Warriors that each call the next, in as many colours as the shields allow."""
    fight: list[Card] = []
    called: list[Colour] = ["red"]
    for _ in range(CARDS_IN_EXAMPLE):
        fitting = (card for card in numbers.deck if WARRIOR.get(card) == called[-1])
        fight.append(min(fitting, key=lambda card: called.count(SHIELD[card])))
        called.append(SHIELD[fight[-1]])
    return fight


def red_warriors(numbers: Numbers) -> list[tuple[Card, int]]:
    """Each kind of red card, and how many of it the deck holds."""
    return list(Counter(card for card in numbers.deck if WARRIOR.get(card) == "red").items())
