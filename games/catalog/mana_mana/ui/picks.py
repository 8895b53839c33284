"""Choosing cards, and where they can go.

A pick is a choice of cards, such as `hand-red-2`. Every legal move is drawn as a button at the
place where its cards would go, and is hidden until that pick is made.
"""

from collections import Counter, defaultdict

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec import Struct

from games.catalog.mana_mana.rules.cards import HAND_LIMIT, PAYOUT, Cards, Colour, price
from games.catalog.mana_mana.rules.notation import Lay, Take, parse
from games.catalog.mana_mana.rules.refusal import Refusal
from games.matches.render.tables import PlayerTable

TAKE = gettext_noop("Touch the lit place in your hand to take.")
LAY = gettext_noop("Touch a lit row. Each shows what it pays.")
NOWHERE = gettext_noop("No row has room, and you can’t add to your own.")


class Instruction(Struct, frozen=True):
    text: str
    picks: str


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


def cards_at(cards: Cards, zone: str) -> list[Card]:
    return [
        Card(zone, colour, n + 1) for colour, held in Counter(cards).items() for n in range(held)
    ]


def is_picked(card: Card, pick: str) -> bool:
    return any(
        Card(card.zone, card.colour, n).pick == pick for n in range(card.number, HAND_LIMIT + 1)
    )


def offers(table: PlayerTable) -> list[Offer]:
    found = []
    for move in table.legal:
        match parse(move):
            case Take(colour, count):
                pick = Card("display", colour, count).pick
                found.append(Offer(move, pick, colour, count, price(count)))
            case Lay(colour, count, at):
                length = table.view.seats[at].rows.count(colour)
                pick, pay = Card("hand", colour, count).pick, PAYOUT[length + count]
                owner = table.public.seats[at].name if length else ""
                found.append(Offer(move, pick, colour, count, pay, at, owner, length))
    return found


def instructions(table: PlayerTable) -> tuple[Instruction, ...]:
    """What to do next, or why not, each with the picks for which it is true."""
    view, possible = table.view, {offer.pick for offer in offers(table)}
    picks: dict[str, list[str]] = defaultdict(list)
    for card in [*cards_at(view.display, "display"), *cards_at(view.hand, "hand")]:
        picks[_instruction(card, card.pick in possible, len(view.hand))].append(card.pick)
    return tuple(Instruction(_(text), " ".join(listed)) for text, listed in picks.items())


def _instruction(card: Card, possible: bool, hand_size: int) -> str:
    if card.zone == "hand":
        return LAY if possible else NOWHERE
    if possible:
        return TAKE
    refusal = Refusal.HAND_LIMIT if hand_size + card.number > HAND_LIMIT else Refusal.CANNOT_PAY
    return str(refusal.value)
