"""Where things stand in a table's small picture, in which a tile is 100 wide."""

from games.catalog.battle_royale.rules.grid import FILES
from games.catalog.battle_royale.rules.view import View
from games.catalog.battle_royale.rules.warriors import Owner
from games.catalog.battle_royale.ui.cells import READING_ORDER, Cell

Placed = list[tuple[int, int, Owner]]


def island_in_picture(view: View) -> list[tuple[int, int, Cell, Placed]]:
    return [
        (
            100 * (number % len(FILES)),
            100 * (number // len(FILES)),
            Cell(crowd),
            _huddle(crowd.warriors),
        )
        for number, crowd in enumerate(view.island[tile] for tile in READING_ORDER)
        if crowd.tile not in view.island.holes
    ]


def _huddle(warriors: tuple[Owner, ...]) -> Placed:
    gaps = len(warriors) - 1
    return [
        (42 * number // gaps, 6 + 24 * (number % 2), owner) if gaps else (21, 16, owner)
        for number, owner in enumerate(warriors)
    ]
