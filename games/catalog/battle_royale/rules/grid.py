"""The five by five grid on which the tiles lie."""

from functools import cache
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
