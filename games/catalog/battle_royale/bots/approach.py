"""How far each tile is from the flag on foot. Most matches are decided there."""

from collections.abc import Mapping
from functools import lru_cache

from games.catalog.battle_royale.rules.grid import FLAG, STRAIGHT, Tile, neighbour


@lru_cache(maxsize=128)
def steps_to_flag(holes: tuple[Tile, ...]) -> Mapping[Tile, int]:
    """The steps from each tile to the flag. Tiles that holes have cut off are left out."""
    steps: dict[Tile, int] = {FLAG: 0}
    reached: list[Tile] = [FLAG]
    for tile in reached:
        for direction in STRAIGHT:
            beside = neighbour(tile, direction)
            if beside and beside not in holes and beside not in steps:
                steps[beside] = steps[tile] + 1
                reached.append(beside)
    return steps
