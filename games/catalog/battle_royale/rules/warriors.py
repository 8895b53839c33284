"""Warriors are all alike, so each is written as its owner."""

from collections.abc import Iterable
from functools import cache
from typing import Final, Literal

from games.engine.game import Seat

Owner = Seat | Literal["neutral"]
Warriors = tuple[Owner, ...]

NEUTRAL: Final = "neutral"
OWNERS: tuple[Owner, ...] = (0, 1, 2, 3, NEUTRAL)


def in_order(warriors: Iterable[Owner]) -> Warriors:
    """Sort warriors with seat 0's first and the neutral army's last."""
    return tuple(sorted(warriors, key=OWNERS.index))


@cache
def with_one_more(warriors: Warriors, owner: Owner) -> Warriors:
    return in_order((*warriors, owner))


@cache
def with_one_fewer(warriors: Warriors, owner: Owner) -> Warriors:
    first = warriors.index(owner)
    return warriors[:first] + warriors[first + 1 :]


@cache
def turn_order(mover: Seat, seats: int) -> tuple[Owner, ...]:
    """Clockwise from the seat whose turn it is, with the neutral army last."""
    return (*range(mover, seats), *range(mover), NEUTRAL)
