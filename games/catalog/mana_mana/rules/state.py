from typing import Literal

from msgspec import Struct

from games.catalog.mana_mana.rules.cards import COLOURS, Cards, Colour
from games.catalog.mana_mana.rules.house_numbers import DEFAULT_PAYOUT, Payout
from games.engine.game import Seat

DEEDS_REMEMBERED = 8


class Player(Struct, frozen=True):
    """`rows` holds every card laid at this seat: a row is all those of one colour."""

    hand: Cards = ()
    rows: Cards = ()
    mana: int = 0


class Deed(Struct, frozen=True):
    """A move as the table saw it. `mana` is what it earned, or cost if negative."""

    entry: int
    seat: Seat
    kind: Literal["take", "lay", "pass"]
    colour: Colour | None = None
    count: int = 0
    at: Seat | None = None
    mana: int = 0


class State(Struct, frozen=True):
    players: tuple[Player, ...]
    starting_card: bool = False
    entries: int = 0
    deck: Cards = ()
    display: Cards = ()
    to_move: Seat = 0
    passes: int = 0
    # This counts down once the first sideways card has been turned up.
    turns_left: int | None = None
    recent: tuple[Deed, ...] = ()
    payout: Payout = DEFAULT_PAYOUT

    @property
    def dealt(self) -> bool:
        return self.entries > 0

    @property
    def over(self) -> bool:
        return self.turns_left == 0 or self.passes == len(self.players)


def score(mana: int, rows: Cards, payout: Payout) -> int:
    """A seat's Mana, plus what each of its rows pays."""
    return mana + sum(payout[rows.count(colour)] for colour in COLOURS)
