"""What the bots work out from a View."""

from games.catalog.mana_mana.rules.cards import FULL_ROW, SIDEWAYS_CARDS, Colour
from games.catalog.mana_mana.rules.house_numbers import DEFAULT_PAYOUT, Payout
from games.catalog.mana_mana.rules.notation import Lay
from games.catalog.mana_mana.rules.view import View
from games.engine.game import Seat

# This is the average over takes and lays between sensible players.
CARDS_DRAWN_A_TURN = 0.8

# The rows of one colour, by seat, with 0 where there is none.
Lengths = tuple[int, ...]


def row_lengths(view: View, colour: Colour) -> Lengths:
    return tuple(seat.rows.count(colour) for seat in view.seats)


def grown(lengths: Lengths, at: Seat, count: int) -> Lengths:
    return (*lengths[:at], lengths[at] + count, *lengths[at + 1 :])


def point(payout: Payout) -> float:
    """What one Mana counts for. The bots' weights were tuned with the default, where it is 1."""
    return sum(DEFAULT_PAYOUT) / sum(payout) if any(payout) else 1


def pay(view: View, lay: Lay) -> int:
    """The Mana that laying brings at once."""
    return view.payout[view.seats[lay.at].rows.count(lay.colour) + lay.count]


def room_for(view: View, colour: Colour) -> int:
    """How many cards of a colour the viewer could lay, in all, as the rows are now."""
    return sum(
        FULL_ROW - length
        for at, length in enumerate(row_lengths(view, colour))
        if (length == 0 if at == view.seat else length > 0)
    )


def turns_to_come(view: View) -> float:
    return turns_after(len(view.seats), view.deck_size, view.turns_left)


def turns_after(seats: int, deck_size: int, turns_left: int | None) -> float:
    """The mover's turns after this one: exact in the last rounds, and a guess before."""
    if turns_left is not None:
        return (turns_left - 1) // seats
    return 1 + (deck_size - SIDEWAYS_CARDS) / CARDS_DRAWN_A_TURN / seats
