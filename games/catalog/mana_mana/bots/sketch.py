"""A fast, mutable copy of the game for playouts, which holds only counts.

It checks nothing and keeps no history. A test compares it with the rules, move by move.
"""

from functools import lru_cache
from random import Random

from games.catalog.mana_mana.bots.counting import Lengths, grown, turns_after
from games.catalog.mana_mana.bots.normal import (
    PAYOUTS_REMEMBERED,
    ROOMY_HAND,
    TURNS_TO_CASH_IN,
    merits_with,
)
from games.catalog.mana_mana.rules.cards import (
    COLOURS,
    FULL_ROW,
    HAND_LIMIT,
    SIDEWAYS_CARDS,
    price,
)
from games.catalog.mana_mana.rules.house_numbers import Payout
from games.catalog.mana_mana.rules.state import State
from games.engine.game import Seat

# The best move that `normal` sees in one colour is cached, because playouts ask so often.
CACHE_SIZE = 1 << 16

# The merit, the number of cards, and the seat that they are laid at, or None for taking them.
Idea = tuple[float, int, Seat | None]
NO_IDEA: Idea = (float("-inf"), 0, None)
NUMBERS = {colour: number for number, colour in enumerate(COLOURS)}
# Ties go to the first colour looked at, so playouts pick one of these orders at random.
ORDERS = [[(first + n) % len(COLOURS) for n in NUMBERS.values()] for first in NUMBERS.values()]


class Ideas:
    """The best move in one colour, with one table's payouts."""

    def __init__(self, payout: Payout) -> None:
        self.merits = merits_with(payout)
        self.best_take = lru_cache(CACHE_SIZE)(self._best_take)
        self.best_lay = lru_cache(CACHE_SIZE)(self._best_lay)

    def _best_take(
        self, seat: Seat, held: int, lengths: Lengths, hand_size: int, turns: int, most: int
    ) -> Idea:
        return max(
            (self.merits.of_taking(seat, held, lengths, hand_size, turns, count), count, None)
            for count in range(1, most + 1)
        )

    def _best_lay(
        self, seat: Seat, held: int, lengths: Lengths, hand_size: int, turns: int
    ) -> Idea:
        ideas = (
            (self.merits.of_laying(seat, held, lengths, hand_size, turns, count, at), count, at)
            for at, length in enumerate(lengths)
            if (length == 0) == (at == seat)
            for count in range(1, min(held, FULL_ROW - length) + 1)
        )
        return max(ideas, default=NO_IDEA)


ideas_with = lru_cache(PAYOUTS_REMEMBERED)(Ideas)


class Sketch:
    """Colours are numbers here. `hands` are by seat and colour, and `rows` by colour and seat."""

    def __init__(self, state: State) -> None:
        players = state.players
        self.payout, self.ideas = state.payout, ideas_with(state.payout)
        self.hands = [list(map(player.hand.count, COLOURS)) for player in players]
        self.rows = list(zip(*(map(p.rows.count, COLOURS) for p in players), strict=True))
        self.mana = [player.mana for player in players]
        self.display = list(map(state.display.count, COLOURS))
        self.deck = list(map(NUMBERS.__getitem__, reversed(state.deck)))
        self.to_move, self.passes, self.turns_left = state.to_move, state.passes, state.turns_left

    @property
    def over(self) -> bool:
        return self.turns_left == 0 or self.passes == len(self.mana)

    @property
    def scores(self) -> list[int]:
        by_seat = zip(self.mana, zip(*self.rows, strict=True), strict=True)
        return [mana + sum(map(self.payout.__getitem__, rows)) for mana, rows in by_seat]

    def play_on(self, turns: int, random: Random) -> None:
        order = random.choice(ORDERS)
        while turns and not self.over:
            self.play(*self.idea(order))
            turns -= 1

    def idea(self, order: list[int]) -> tuple[int, int, int | None]:
        """Choose a colour, a count and a seat to lay at. No seat is a take, and 0 a pass."""
        seat, rows, display = self.to_move, self.rows, self.display
        hand = self.hands[seat]
        size = sum(hand)
        turns = min(
            round(turns_after(len(self.mana), len(self.deck), self.turns_left)), TURNS_TO_CASH_IN
        )
        most, roomy = min(self.mana[seat] + 1, HAND_LIMIT - size), max(size, ROOMY_HAND)
        best_take, best_lay = self.ideas.best_take, self.ideas.best_lay
        best, chosen = NO_IDEA, 0
        for colour in order:
            held, shown = hand[colour], display[colour]
            if shown and most:
                idea = best_take(seat, held, rows[colour], size, turns, min(shown, most))
                if idea[0] > best[0]:
                    best, chosen = idea, colour
            if held:
                idea = best_lay(seat, held, rows[colour], roomy, turns)
                if idea[0] > best[0]:
                    best, chosen = idea, colour
        return chosen, best[1], best[2]

    def play(self, colour: int, count: int, at: int | None) -> None:
        seat, seats = self.to_move, len(self.mana)
        if at is not None:
            self.hands[seat][colour] -= count
            self.rows[colour] = lengths = grown(self.rows[colour], at, count)
            self.mana[seat] += self.payout[lengths[at]]
        elif count:
            self.hands[seat][colour] += count
            self.mana[seat] -= price(count)
            self.display[colour] -= count
            for _ in range(min(count, len(self.deck))):
                self.display[self.deck.pop()] += 1
        self.passes = 0 if count else self.passes + 1
        self.to_move = (seat + 1) % seats
        if self.turns_left is not None:
            self.turns_left -= 1
        elif len(self.deck) < SIDEWAYS_CARDS:
            self.turns_left = 2 * seats - 1 - seat
