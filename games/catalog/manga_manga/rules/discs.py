"""The discs. A victory disc is the number of swords on its face."""

from collections.abc import Iterable
from typing import Literal

Consolation = Literal["sword", "discard", "swap", "banish"]

VICTORY_DISCS = (1, 1, 1, 1, 1, 1, 2, 2, 2)
CONSOLATION_DISCS: tuple[Consolation, ...] = (
    "sword",
    *("discard",) * 4,
    *("swap",) * 2,
    *("banish",) * 2,
)
MOST_SWAPPED = 3


def swords(victories: Iterable[int], consolations: tuple[Consolation, ...]) -> int:
    return sum(victories) + consolations.count("sword")
