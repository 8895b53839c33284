"""A hand is a row of slots. Cards never shift, so a tap can't land on the wrong card."""

from collections.abc import Iterable

from games.catalog.manga_manga.rules.cards import Card, Cards, Colour, fits
from games.catalog.manga_manga.rules.refusal import Refusal
from games.engine.errors import IllegalMove

Hand = tuple[Card | None, ...]

CARDS_DEALT = 6
HAND_LIMIT = 10


def cards_in(hand: Hand) -> Cards:
    return tuple(filter(None, hand))


def size(hand: Hand) -> int:
    return len(hand) - hand.count(None)


def can_follow(hand: Hand, wanted: Colour) -> bool:
    return any(fits(card, wanted) for card in hand if card)


def without(hand: Hand, cards: Iterable[Card]) -> Hand:
    """Of equal cards, the first one goes."""
    slots = list(hand)
    for card in cards:
        if card not in slots:
            raise IllegalMove(Refusal.NOT_IN_HAND)
        slots[slots.index(card)] = None
    return tuple(slots)


def with_drawn(hand: Hand, cards: Iterable[Card]) -> Hand:
    """Each card takes the first free slot."""
    slots = list(hand)
    for card in cards:
        if None in slots:
            slots[slots.index(None)] = card
        else:
            slots.append(card)
    return tuple(slots)
