"""Choosing cards, and where they can go.

A pick is a choice of cards, such as `hand-red-2`. Every legal move is drawn as a button at the
place where its cards would go, and is hidden until that pick is made.
"""

from collections import Counter, defaultdict
from functools import lru_cache

from django.utils.translation import gettext_noop
from msgspec import Struct

from games.catalog.mana_mana.rules.cards import HAND_LIMIT, Cards, Colour, price
from games.catalog.mana_mana.rules.house_numbers import Payout
from games.catalog.mana_mana.rules.notation import Lay, Take, parse
from games.catalog.mana_mana.rules.refusal import Refusal
from games.catalog.mana_mana.rules.view import SeatView
from games.matches.render.roster import Roster
from games.matches.render.tables import PlayerTable

TAKE = gettext_noop("Tap the lit place in your hand to take.")
LAY = gettext_noop("Tap a lit row. Each shows what it pays.")
NOWHERE = gettext_noop("No row has room, and you can’t add to your own.")


class Card(Struct, frozen=True):
    """The n-th card of its colour, on the display or in the hand. Touching it picks n."""

    zone: str
    colour: Colour
    number: int

    @property
    def pick(self) -> str:
        return f"{self.zone}-{self.colour}-{self.number}"


class Offer(Struct, frozen=True):
    """A legal move with its price or payout.

    `at` is the seat of a row, or None for the hand. A row that is there already has an `owner`.
    """

    move: str
    pick: str
    colour: Colour
    count: int
    mana: int
    at: int | None = None
    owner: str = ""
    length: int = 0


@lru_cache(1024)
def cards_at(cards: Cards, zone: str) -> tuple[Card, ...]:
    return tuple(
        Card(zone, colour, n + 1) for colour, held in Counter(cards).items() for n in range(held)
    )


def is_picked(card: Card, pick: str) -> bool:
    return any(
        Card(card.zone, card.colour, n).pick == pick for n in range(card.number, HAND_LIMIT + 1)
    )


def offers(table: PlayerTable) -> tuple[Offer, ...]:
    if not table.legal:
        return ()
    return _offers(tuple(table.legal), table.view.seats, table.public.roster, table.view.payout)


def instructions(table: PlayerTable) -> dict[str, list[str]]:
    """What to do next, or why not, still to be translated, with the picks for which it is true."""
    view, possible = table.view, {offer.pick for offer in offers(table)}
    picks: dict[str, list[str]] = defaultdict(list)
    for card in cards_at(view.display, "display") + cards_at(view.hand, "hand"):
        pick = card.pick
        picks[_instruction(card, pick in possible, len(view.hand))].append(pick)
    return picks


@lru_cache(1)
def _offers(
    legal: tuple[str, ...], seats: tuple[SeatView, ...], roster: Roster, payout: Payout
) -> tuple[Offer, ...]:
    """The status line and the board both ask, one after the other."""
    found = []
    for move in legal:
        match parse(move):
            case Take(colour, count):
                pick = Card("display", colour, count).pick
                found.append(Offer(move, pick, colour, count, price(count)))
            case Lay(colour, count, at):
                length = seats[at].rows.count(colour)
                pick, pay = Card("hand", colour, count).pick, payout[length + count]
                owner = roster.seats[at].name if length else ""
                found.append(Offer(move, pick, colour, count, pay, at, owner, length))
    return tuple(found)


def _instruction(card: Card, possible: bool, hand_size: int) -> str:
    if card.zone == "hand":
        return LAY if possible else NOWHERE
    if possible:
        return TAKE
    refusal = Refusal.HAND_LIMIT if hand_size + card.number > HAND_LIMIT else Refusal.CANNOT_PAY
    return str(refusal.value)
