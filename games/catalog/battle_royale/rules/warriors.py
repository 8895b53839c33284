"""Warriors are all alike, so each is written as its owner. The majority on a tile wins it."""

from collections.abc import Iterable
from functools import cache
from typing import Final, Literal

from msgspec import Struct

from games.engine.game import Seat

Owner = Seat | Literal["neutral"]
Warriors = tuple[Owner, ...]

NEUTRAL: Final = "neutral"
OWNERS: tuple[Owner, ...] = (0, 1, 2, 3, NEUTRAL)
BRAWLERS_NEEDED = 2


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


class Sides(Struct, frozen=True):
    """The winners and losers on a tile. Both are empty if there is no battle."""

    winners: tuple[Owner, ...] = ()
    losers: tuple[Owner, ...] = ()


@cache
def sides(warriors: Warriors, order: tuple[Owner, ...], brawler: Seat | None) -> Sides:
    """The owners with the most warriors win and the others lose. Both are listed in `order`."""
    present = [owner for owner in order if owner in warriors]
    most = max(map(warriors.count, present), default=0)
    winners = tuple(owner for owner in present if warriors.count(owner) == most)
    if brawler is not None and brawler in winners and most >= BRAWLERS_NEEDED:
        winners = (brawler,)
    losers = tuple(owner for owner in present if owner not in winners)
    return Sides(winners, losers) if losers else Sides()
