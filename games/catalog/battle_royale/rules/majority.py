"""Who wins the battle on a tile."""

from functools import cache

from msgspec import Struct

from games.catalog.battle_royale.rules.warriors import Owner, Warriors
from games.engine.game import Seat

BRAWLERS_NEEDED = 2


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
