"""Looks one move ahead: the points that a move brings, what it gives away, and the hand it leaves.

Everything is reckoned in points. The weights were tuned by self-play.
"""

from random import Random

from games.bots.mana_mana.table import pay, row_lengths, turns_to_come
from games.rules.mana_mana.cards import FULL_ROW, HAND_LIMIT, PAYOUT, Colour, price
from games.rules.mana_mana.legal import legal_moves
from games.rules.mana_mana.notation import Lay, Move, Take
from games.rules.mana_mana.view import View

TURN = 2.5  # What a turn would earn if it were spent on something else.
MISSING_CARD = 2.4  # What it takes to collect one more card of a colour.
SPARE_CARD = 0.3  # Any card, since some later row may take it.
RIVALS_POINT = 0.7  # A point for one of the others, against one of our own.
OPENING = 0.35  # The share of a row's next payout that is lost by leaving it to the others.
CROWDING = 0.75  # Each card past a roomy hand. Full hands are what locks a table up.
ROOMY_HAND = HAND_LIMIT - 3
TURNS_TO_CASH_IN = 4  # With fewer turns than this to come, a hand loses its worth.
WHIM = 0.05  # Enough to vary the choice among equal moves.


def choose(view: View, random: Random) -> str:
    return str(max(legal_moves(view), key=lambda m: _merit(view, m) + random.uniform(0, WHIM)))


def _merit(view: View, move: Move) -> float:
    match move:
        case Take(colour, count):
            return _hand_gain(view, colour, count, row_lengths(view, colour)) - price(count)
        case Lay(colour, count, at):
            lengths = row_lengths(view, colour)
            lengths[at] += count
            return _points(view, move) + _hand_gain(view, colour, -count, lengths)
        case _:
            return 0


def _points(view: View, lay: Lay) -> float:
    """A row pays whoever lays at once, its owner at the end, and the next to add to it."""
    before = row_lengths(view, lay.colour)[lay.at]
    after = before + lay.count
    at_the_end = PAYOUT[after] - PAYOUT[before]
    owners_share = 1 if lay.at == view.seat else -RIVALS_POINT
    opening = _next_payout(after) - _next_payout(before)
    return pay(view, lay) + owners_share * at_the_end - OPENING * opening


def _hand_gain(view: View, colour: Colour, change: int, lengths: list[int]) -> float:
    """How much better the hand is with `change` more of a colour, whose rows become `lengths`."""
    held, size = view.hand.count(colour), len(view.hand)
    before = _worth(view, held, row_lengths(view, colour)) - _crowding(size)
    after = _worth(view, held + change, lengths) - _crowding(size + change)
    return (after - before) * min(1, turns_to_come(view) / TURNS_TO_CASH_IN)


def _worth(view: View, held: int, lengths: list[int]) -> float:
    """What cards of one colour should bring in their best place, less the turn that it takes."""
    if held == 0:
        return 0
    usable, plans = min(held, FULL_ROW), [0.0]
    for at, length in enumerate(lengths):
        if at == view.seat and length == 0:
            # One's own row pays twice: when it is laid, and at the end.
            plans.append(2 * PAYOUT[FULL_ROW] - MISSING_CARD * (FULL_ROW - usable) - TURN)
        elif at != view.seat and 0 < length < FULL_ROW:
            plans.append(PAYOUT[min(length + usable, FULL_ROW)] - TURN)
    return max(plans) + SPARE_CARD * usable


def _crowding(hand_size: int) -> float:
    return CROWDING * max(0, hand_size - ROOMY_HAND)


def _next_payout(length: int) -> int:
    return PAYOUT[length + 1] if 0 < length < FULL_ROW else 0
