"""The 25 places of the island, as they are drawn."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from games.catalog.battle_royale.rules.grid import FILES, FLAG, PLACES, RANKS, Tile
from games.catalog.battle_royale.rules.island import Crowd
from games.catalog.battle_royale.rules.state import Arrival
from games.catalog.battle_royale.rules.view import View
from games.catalog.battle_royale.rules.warriors import (
    Owner,
    sides,
    turn_order,
)
from games.catalog.battle_royale.ui.armies import Armies, Army
from games.catalog.battle_royale.ui.offers import Offers, Touch
from games.matches.render.language import gettext as _

READING_ORDER = [file + rank for rank in reversed(RANKS) for file in FILES]
KINDS_OF_GROUND = 3

Placed = list[tuple[int, int, Army]]


class Figure(Struct, frozen=True):
    owner: Owner
    army: Army
    moved: bool
    crowned: bool


class Cell(Struct, frozen=True, cache_hash=True):
    """`winners` would win a battle here. A `contested` tile is the one being settled now."""

    crowd: Crowd
    hole: bool = False
    eliminator: bool = False
    full: bool = False
    winners: tuple[Owner, ...] = ()
    contested: bool = False
    arrival: Arrival | None = None
    touch: Touch | None = None
    armies: Armies = Armies()

    @property
    def bare(self) -> "Cell":
        """The tile as those see it who can't touch it."""
        return replace(self, touch=None)

    @property
    def tile(self) -> Tile:
        return self.crowd.tile

    @property
    def ground(self) -> str:
        x, y = PLACES[self.tile]
        return "flag" if self.tile == FLAG else str((x + 2 * y) % KINDS_OF_GROUND)

    @property
    def figures(self) -> tuple[Figure, ...]:
        """An army's first warrior wears its crown, and its last are those that have moved."""
        warriors, unmoved = self.crowd.warriors, self.crowd.unmoved
        return tuple(
            Figure(
                owner,
                self.armies.of(owner),
                number >= unmoved.count(owner),
                number == 0 and owner in self.winners,
            )
            for owner in self.crowd.owners
            for number in range(warriors.count(owner))
        )

    @property
    def label(self) -> str:
        """All that is drawn on the tile, for a screen reader."""
        who = _("hole") if self.hole else self.armies.in_words(self.crowd.warriors) or _("empty")
        return ". ".join((f"{self.tile}: {who}", *self._remarks()))

    def _remarks(self) -> Iterator[str]:
        if self.tile == FLAG:
            yield _("The flag")
        if self.eliminator:
            yield _("The eliminator")
        if self.full:
            yield _("Full tile")
        if self.winners:
            yield _("Ahead: %(armies)s") % {
                "armies": ", ".join(map(self.armies.name, self.winners))
            }
        if moved := tuple(figure.owner for figure in self.figures if figure.moved):
            yield _("Already moved: %(warriors)s") % {"warriors": self.armies.in_words(moved)}
        if self.arrival:
            yield _("Pushing in: %(warriors)s") % {
                "warriors": self.armies.in_words((self.arrival.owner,))
            }


def ranks_of(view: View, armies: Armies, offers: Offers) -> tuple[tuple[Cell, ...], ...]:
    """The island's rows, from the top."""
    cells = _cells(replace(view, seat=None, hand=()), armies)
    if touches := offers.touches:
        cells = tuple(replace(c, touch=touches[c.tile]) if c.tile in touches else c for c in cells)
    return tuple(cells[start : start + len(FILES)] for start in range(0, len(cells), len(FILES)))


@lru_cache(16)
def _cells(view: View, armies: Armies) -> tuple[Cell, ...]:
    """These are the same for every viewer of one push."""
    island, arrival, battle = view.island, view.arrival, view.battle
    order, brawler = turn_order(view.mover, len(view.seats)), view.brawler
    return tuple(
        Cell(
            island[tile],
            hole=tile in island.holes,
            eliminator=tile == island.eliminator,
            full=island.is_full(tile),
            winners=() if tile == FLAG else sides(island[tile].warriors, order, brawler).winners,
            contested=battle is not None and battle.tile == tile,
            arrival=arrival if arrival and arrival.tile == tile else None,
            armies=armies,
        )
        for tile in READING_ORDER
    )


def island_in_picture(view: View, armies: Armies) -> list[tuple[int, int, Cell, Placed]]:
    """Where things stand in a table's small picture, in which a tile is 100 wide."""
    return [
        (
            100 * (number % len(FILES)),
            100 * (number // len(FILES)),
            Cell(crowd),
            _spread_out([*map(armies.of, crowd.warriors)]),
        )
        for number, crowd in enumerate(view.island[tile] for tile in READING_ORDER)
        if crowd.tile not in view.island.holes
    ]


def _spread_out(warriors: list[Army]) -> Placed:
    gaps = len(warriors) - 1
    return [
        (42 * number // gaps, 6 + 24 * (number % 2), army) if gaps else (21, 16, army)
        for number, army in enumerate(warriors)
    ]
