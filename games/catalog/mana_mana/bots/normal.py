"""Looks one move ahead: the points that a move brings, what it gives away, and the hand it leaves.

Everything is reckoned in points. The weights were tuned by self-play.
"""

from functools import cache
from random import Random

from games.catalog.mana_mana.bots.counting import Lengths, grown, row_lengths, turns_to_come
from games.catalog.mana_mana.rules.cards import FULL_ROW, HAND_LIMIT, PAYOUT, price
from games.catalog.mana_mana.rules.legal import legal_moves
from games.catalog.mana_mana.rules.notation import Lay, Move, Take
from games.catalog.mana_mana.rules.view import View
from games.engine.game import Seat

TURN = 2.5  # What a turn would earn if it were spent on something else.
MISSING_CARD = 2.4  # What it takes to collect one more card of a colour.
SPARE_CARD = 0.3  # What any card is worth, since some later row may take it.
RIVALS_POINT = 0.7  # A point for one of the others, against one of our own.
OPENING = 0.35  # The share of a row's next payout that is lost by leaving it to the others.
CROWDING = 0.75  # The cost of each card past a roomy hand. Full hands can lock a table up.
ROOMY_HAND = HAND_LIMIT - 3
TURNS_TO_CASH_IN = 4  # With fewer turns than this to come, a hand loses its worth.
NOISE = 0.05  # Enough to vary the choice among equal moves.


def choose(view: View, random: Random) -> str:
    return str(max(legal_moves(view), key=lambda m: merit(view, m) + random.uniform(0, NOISE)))


def merit(view: View, move: Move) -> float:
    if view.seat is None or not isinstance(move, Take | Lay):
        return 0
    held, lengths = view.hand.count(move.colour), row_lengths(view, move.colour)
    situation = view.seat, held, lengths, len(view.hand), turns_to_come(view)
    if isinstance(move, Take):
        return merit_of_taking(*situation, move.count)
    return merit_of_laying(*situation, move.count, move.at)


def merit_of_taking(
    seat: Seat, held: int, lengths: Lengths, hand_size: int, turns: float, count: int
) -> float:
    gain = worth(seat, held + count, lengths) - worth(seat, held, lengths)
    return (gain - _crowding(hand_size, count)) * patience(turns) - price(count)


def merit_of_laying(
    seat: Seat, held: int, lengths: Lengths, hand_size: int, turns: float, count: int, at: Seat
) -> float:
    """A row pays whoever lays at once, its owner at the end, and the next to add to it."""
    before, after = lengths[at], lengths[at] + count
    at_the_end = (PAYOUT[after] - PAYOUT[before]) * (1 if at == seat else -RIVALS_POINT)
    opening = OPENING * (_next_payout(after) - _next_payout(before))
    gain = worth(seat, held - count, grown(lengths, at, count)) - worth(seat, held, lengths)
    in_hand = (gain - _crowding(hand_size, -count)) * patience(turns)
    return PAYOUT[after] + at_the_end - opening + in_hand


@cache
def worth(seat: Seat, held: int, lengths: Lengths) -> float:
    """What cards of one colour should bring in their best place, less the turn that it takes."""
    if held == 0:
        return 0
    usable, plans = min(held, FULL_ROW), [0.0]
    for at, length in enumerate(lengths):
        if at == seat and length == 0:
            # One's own row pays twice: when it is laid, and at the end.
            plans.append(2 * PAYOUT[FULL_ROW] - MISSING_CARD * (FULL_ROW - usable) - TURN)
        elif at != seat and 0 < length < FULL_ROW:
            plans.append(PAYOUT[min(length + usable, FULL_ROW)] - TURN)
    return max(plans) + SPARE_CARD * usable


def patience(turns: float) -> float:
    """The share of a hand's worth that so many turns can still cash in."""
    return min(1, turns / TURNS_TO_CASH_IN)


def _crowding(hand_size: int, change: int) -> float:
    return CROWDING * (max(0, hand_size + change - ROOMY_HAND) - max(0, hand_size - ROOMY_HAND))


def _next_payout(length: int) -> int:
    return PAYOUT[length + 1] if 0 < length < FULL_ROW else 0
