"""The five by five grid on which the tiles lie."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Final, Literal

Tile = str
Direction = Literal["n", "e", "s", "w", "ne", "se", "sw", "nw"]

FILES = "abcde"
RANKS = "12345"
PLACES = {file + rank: (x, y) for y, rank in enumerate(RANKS) for x, file in enumerate(FILES)}
# From a1 along the ranks to e5, which is the order of a battle.
TILES: tuple[Tile, ...] = tuple(PLACES)
FLAG: Final = "c3"

STRAIGHT: dict[Direction, tuple[int, int]] = {"n": (0, 1), "e": (1, 0), "s": (0, -1), "w": (-1, 0)}
COMPASS: dict[Direction, tuple[int, int]] = {
    **STRAIGHT,
    "ne": (1, 1),
    "se": (1, -1),
    "sw": (-1, -1),
    "nw": (-1, 1),
}

_TILE_AT = {place: tile for tile, place in PLACES.items()}
Path = tuple[Tile, ...]


@cache
def neighbour(tile: Tile, direction: Direction) -> Tile | None:
    """The place one step on, or None past the edge."""
    (x, y), (east, north) = PLACES[tile], COMPASS[direction]
    return _TILE_AT.get((x + east, y + north))


@cache
def distance(one: Tile, other: Tile) -> int:
    """The distance in a straight flight, where a diagonal step counts as one."""
    (x, y), (other_x, other_y) = PLACES[one], PLACES[other]
    return max(abs(x - other_x), abs(y - other_y))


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
