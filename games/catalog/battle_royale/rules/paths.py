"""Where a warrior can walk. Only holes are in its way, so the answers can be remembered."""

from collections.abc import Mapping
from functools import lru_cache

from games.catalog.battle_royale.rules.grid import COMPASS, STRAIGHT, Direction, Tile, neighbour

Path = tuple[Tile, ...]


# The cache is small because the holes keep changing, which makes old answers useless.
@lru_cache(maxsize=512)
def paths(
    origin: Tile, steps: int, diagonal: bool, holes: tuple[Tile, ...]
) -> Mapping[Tile, Mapping[Direction, Path]]:
    """The shortest path to each tile in reach, by the direction of its last step.

    A path begins with its origin, and crosses no hole and no tile twice.
    """
    found: dict[Tile, dict[Direction, Path]] = {}
    walks: list[Path] = [(origin,)]
    for _ in range(steps):
        shorter, walks = walks, []
        for walk in shorter:
            for direction in COMPASS if diagonal else STRAIGHT:
                tile = neighbour(walk[-1], direction)
                if tile is not None and tile not in holes and tile not in walk:
                    walks.append((*walk, tile))
                    found.setdefault(tile, {}).setdefault(direction, walks[-1])
    return found
