"""Many matches between bots. Each depends on the seed and its number alone."""

from itertools import permutations
from random import Random

from msgspec import Struct

from games.bots.simulation import play
from games.engine.options import OptionValue
from games.engine.record import Record
from games.rules import find_game


class Series(Struct, frozen=True):
    """With `rotate`, the levels take every order of seats in turn."""

    game: str
    levels: tuple[str, ...]
    options: dict[str, OptionValue]
    seed: int
    playouts: int | None = None
    rotate: bool = False

    def match(self, number: int) -> Record:
        orders = list(dict.fromkeys(permutations(self.levels))) if self.rotate else [self.levels]
        levels, random = orders[(number - 1) % len(orders)], Random(f"{self.seed}/{number}")
        return play(find_game(self.game), levels, self.options, random, self.playouts)
