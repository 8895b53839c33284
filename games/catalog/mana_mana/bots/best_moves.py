"""The best move that `normal` sees in one colour, cached because playouts ask so often."""

from functools import lru_cache

from games.catalog.mana_mana.bots.counting import Lengths
from games.catalog.mana_mana.bots.normal import merit_of_laying, merit_of_taking
from games.catalog.mana_mana.rules.cards import FULL_ROW
from games.engine.game import Seat

CACHE_SIZE = 1 << 16

# The merit, the number of cards, and the seat that they are laid at, or None for taking them.
Idea = tuple[float, int, Seat | None]
NO_IDEA: Idea = (float("-inf"), 0, None)


@lru_cache(CACHE_SIZE)
def best_take(
    seat: Seat, held: int, lengths: Lengths, hand_size: int, turns: int, most: int
) -> Idea:
    return max(
        (merit_of_taking(seat, held, lengths, hand_size, turns, count), count, None)
        for count in range(1, most + 1)
    )


@lru_cache(CACHE_SIZE)
def best_lay(seat: Seat, held: int, lengths: Lengths, hand_size: int, turns: int) -> Idea:
    ideas = (
        (merit_of_laying(seat, held, lengths, hand_size, turns, count, at), count, at)
        for at, length in enumerate(lengths)
        if (length == 0) == (at == seat)
        for count in range(1, min(held, FULL_ROW - length) + 1)
    )
    return max(ideas, default=NO_IDEA)
