"""Looks one move ahead: the points that a move brings, what it gives away, and the hand it leaves.

Everything is reckoned in points. The weights were tuned by self-play.
"""

from functools import cache, lru_cache
from random import Random

from games.catalog.mana_mana.bots.counting import Lengths, grown, point, row_lengths, turns_to_come
from games.catalog.mana_mana.rules.cards import FULL_ROW, HAND_LIMIT, price
from games.catalog.mana_mana.rules.house_numbers import Payout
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
# Each table's payouts get caches of their own, which can grow to some megabytes.
PAYOUTS_REMEMBERED = 4


def choose(view: View, random: Random) -> str:
    return str(max(legal_moves(view), key=lambda m: merit(view, m) + random.uniform(0, NOISE)))


def merit(view: View, move: Move) -> float:
    if view.seat is None or not isinstance(move, Take | Lay):
        return 0
    held, lengths = view.hand.count(move.colour), row_lengths(view, move.colour)
    situation = view.seat, held, lengths, len(view.hand), turns_to_come(view)
    merits = merits_with(view.payout)
    if isinstance(move, Take):
        return merits.of_taking(*situation, move.count)
    return merits.of_laying(*situation, move.count, move.at)


class Merits:
    """What moves and cards are worth with one table's payouts."""

    def __init__(self, payout: Payout) -> None:
        self.point = point(payout)
        self.pays = [mana * self.point for mana in payout]
        self.worth = cache(self._worth)

    def of_taking(
        self, seat: Seat, held: int, lengths: Lengths, hand_size: int, turns: float, count: int
    ) -> float:
        gain = self.worth(seat, held + count, lengths) - self.worth(seat, held, lengths)
        return (gain - _crowding(hand_size, count)) * patience(turns) - price(count) * self.point

    def of_laying(
        self,
        seat: Seat,
        held: int,
        lengths: Lengths,
        hand_size: int,
        turns: float,
        count: int,
        at: Seat,
    ) -> float:
        """A row pays whoever lays at once, its owner at the end, and the next to add to it."""
        pays, worth = self.pays, self.worth
        before, after = lengths[at], lengths[at] + count
        at_the_end = (pays[after] - pays[before]) * (1 if at == seat else -RIVALS_POINT)
        opening = OPENING * (self._next_payout(after) - self._next_payout(before))
        gain = worth(seat, held - count, grown(lengths, at, count)) - worth(seat, held, lengths)
        in_hand = (gain - _crowding(hand_size, -count)) * patience(turns)
        return pays[after] + at_the_end - opening + in_hand

    def _worth(self, seat: Seat, held: int, lengths: Lengths) -> float:
        """What cards of one colour should bring in their best place, less the turn it takes."""
        if held == 0:
            return 0
        usable, plans = min(held, FULL_ROW), [0.0]
        for at, length in enumerate(lengths):
            if at == seat and length == 0:
                # One's own row pays twice: when it is laid, and at the end.
                plans += (
                    2 * self.pays[aim] - MISSING_CARD * (aim - usable) - TURN
                    for aim in range(usable, FULL_ROW + 1)
                )
            elif at != seat and 0 < length < FULL_ROW:
                plans.append(self.pays[min(length + usable, FULL_ROW)] - TURN)
        return max(plans) + SPARE_CARD * usable

    def _next_payout(self, length: int) -> float:
        return self.pays[length + 1] if 0 < length < FULL_ROW else 0


merits_with = lru_cache(PAYOUTS_REMEMBERED)(Merits)


def patience(turns: float) -> float:
    """The share of a hand's worth that so many turns can still cash in."""
    return min(1, turns / TURNS_TO_CASH_IN)


def _crowding(hand_size: int, change: int) -> float:
    return CROWDING * (max(0, hand_size + change - ROOMY_HAND) - max(0, hand_size - ROOMY_HAND))
