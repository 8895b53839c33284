"""The island and those who stand on it. All of it is public."""

from msgspec import Struct
from msgspec.structs import replace

from games.catalog.battle_royale.rules.grid import FLAG, TILES, Direction, Tile, distance, neighbour
from games.catalog.battle_royale.rules.warriors import (
    Owner,
    Warriors,
    with_one_fewer,
    with_one_more,
)

_INDEX = {tile: index for index, tile in enumerate(TILES)}


class Crowd(Struct, frozen=True):
    """All the `warriors` on one tile, and those among them that have `moved` this turn."""

    tile: Tile
    warriors: Warriors = ()
    moved: Warriors = ()

    @property
    def owners(self) -> tuple[Owner, ...]:
        return tuple(dict.fromkeys(self.warriors))

    @property
    def unmoved(self) -> Warriors:
        warriors = self.warriors
        for owner in self.moved:
            warriors = with_one_fewer(warriors, owner)
        return warriors


class Island(Struct, frozen=True):
    """`crowds` has all 25 places of the grid, from a1 to e5. A hole's crowd is empty."""

    crowds: tuple[Crowd, ...]
    holes: tuple[Tile, ...]
    capacity: int
    eliminator: Tile = FLAG

    def __getitem__(self, tile: Tile) -> Crowd:
        return self.crowds[_INDEX[tile]]

    @property
    def tiles(self) -> list[Tile]:
        """The tiles that remain."""
        return [tile for tile in TILES if tile not in self.holes]

    @property
    def warriors(self) -> list[Owner]:
        return [owner for crowd in self.crowds for owner in crowd.warriors]

    @property
    def primed(self) -> bool:
        """Whether an explosion would launch a tile."""
        return self.eliminator != FLAG and self.eliminator not in self.holes

    def is_full(self, tile: Tile) -> bool:
        return len(self[tile].warriors) == self.capacity

    def beyond(self, tile: Tile, direction: Direction) -> Tile | None:
        """Where a push sends a warrior: the next tile, or None for the sea."""
        place = neighbour(tile, direction)
        return None if place in self.holes else place

    def shift_targets(self) -> list[Tile]:
        return [tile for tile in self.tiles if tile not in (FLAG, self.eliminator)]

    def landing_places(self) -> list[Tile]:
        """The tiles with room that are nearest to the eliminator."""
        flights = {t: distance(self.eliminator, t) for t in self.tiles if not self.is_full(t)}
        shortest = min(flights.values(), default=None)
        return [tile for tile, flight in flights.items() if flight == shortest]

    def with_warrior(self, tile: Tile, owner: Owner, *, moved: bool = False) -> "Island":
        crowd = self[tile]
        have_moved = with_one_more(crowd.moved, owner) if moved else crowd.moved
        return self._with(Crowd(tile, with_one_more(crowd.warriors, owner), have_moved))

    def without_warrior(self, tile: Tile, owner: Owner, *, moved: bool = False) -> "Island":
        crowd = self[tile]
        have_moved = with_one_fewer(crowd.moved, owner) if moved else crowd.moved
        return self._with(Crowd(tile, with_one_fewer(crowd.warriors, owner), have_moved))

    def without_tile(self, tile: Tile) -> "Island":
        return replace(self._with(Crowd(tile)), holes=tuple(sorted((*self.holes, tile))))

    def rested(self) -> "Island":
        """The same island, with every warrior free to move again."""
        crowds = (replace(crowd, moved=()) if crowd.moved else crowd for crowd in self.crowds)
        return replace(self, crowds=tuple(crowds))

    def _with(self, crowd: Crowd) -> "Island":
        index = _INDEX[crowd.tile]
        return replace(self, crowds=(*self.crowds[:index], crowd, *self.crowds[index + 1 :]))
