"""Looks one move ahead: the points that a move brings, what it gives away, and the hand it leaves.

Everything is reckoned in points. The weights come from self-play.
"""

from random import Random

from games.bots.mana_mana.table import pay, turns_to_come
from games.rules.mana_mana.cards import FULL_ROW, HAND_LIMIT, PAYOUT, Colour, price
from games.rules.mana_mana.legal import legal_moves
from games.rules.mana_mana.notation import Lay, Move, Take
from games.rules.mana_mana.view import View

TURN = 2.0  # What a turn would earn if it were spent on something else.
MISSING_CARD = 1.5  # What it takes to collect one more card of a colour.
SPARE_CARD = 0.8  # A card with no plan yet, which some later row may take.
ROW_STAYS_OPEN = 0.6  # The chance that nobody gets to another seat's row first.
RIVALS_POINT = 0.4  # A point for one of the others, against one of our own.
OPENING = 0.2  # The share of a row's next payout that we lose by leaving it to the others.
CROWDING = 0.5  # Each card past a roomy hand, which is what keeps a table from locking up.
ROOMY_HAND = HAND_LIMIT - 3
TURNS_TO_CASH_IN = 3.0  # With fewer turns than this to come, a hand loses its worth.
WHIM = 0.05


def choose(view: View, random: Random) -> str:
    return str(max(legal_moves(view), key=lambda m: _merit(view, m) + random.uniform(0, WHIM)))


def _merit(view: View, move: Move) -> float:
    match move:
        case Take(colour, count):
            return _hand_gain(view, colour, count, _lengths(view, colour)) - price(count)
        case Lay(colour, count, at):
            lengths = _lengths(view, colour)
            lengths[at] += count
            return _points(view, move) + _hand_gain(view, colour, -count, lengths)
        case _:
            return 0


def _points(view: View, lay: Lay) -> float:
    """A row pays whoever lays at once, its owner at the end, and the next to add to it."""
    before = view.seats[lay.at].rows.count(lay.colour)
    length = before + lay.count
    at_the_end = PAYOUT[length] - PAYOUT[before]
    owners_share = 1 if lay.at == view.seat else -RIVALS_POINT
    opening = _next_payout(length) - _next_payout(before)
    return pay(view, lay) + owners_share * at_the_end - OPENING * opening


def _hand_gain(view: View, colour: Colour, change: int, lengths: list[int]) -> float:
    """How much better the hand is with `change` more of a colour, whose rows become `lengths`."""
    held, size = view.hand.count(colour), len(view.hand)
    before = _worth(view, held, _lengths(view, colour)) - _crowding(size)
    after = _worth(view, held + change, lengths) - _crowding(size + change)
    return (after - before) * min(1, turns_to_come(view) / TURNS_TO_CASH_IN)


def _worth(view: View, held: int, lengths: list[int]) -> float:
    """What cards of one colour should bring in their best place, less the turns that it takes."""
    plans = [0.0]
    for at, length in enumerate(lengths):
        if at == view.seat and length == 0:
            used = min(held, FULL_ROW)
            hope = 2 * PAYOUT[FULL_ROW] - MISSING_CARD * (FULL_ROW - used)
            plans.append(hope - TURN if held else 0)
        elif at != view.seat and 0 < length < FULL_ROW and held:
            plans.append(ROW_STAYS_OPEN * (PAYOUT[min(length + held, FULL_ROW)] - TURN))
    return max(plans) + SPARE_CARD * min(held, FULL_ROW)


def _crowding(hand_size: int) -> float:
    return CROWDING * max(0, hand_size - ROOMY_HAND)


def _next_payout(length: int) -> int:
    return PAYOUT[length + 1] if 0 < length < FULL_ROW else 0


def _lengths(view: View, colour: Colour) -> list[int]:
    return [seat.rows.count(colour) for seat in view.seats]
