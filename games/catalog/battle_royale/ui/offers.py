"""What touching the island does.

A walk takes two touches, and a push three. What has been touched so far is the `pick`: `b2` for
one's own warrior there, `b2-1` for a commanded one of seat 1, and `b2:c2` once it is aimed at a
full tile. The script keeps the pick for itself, and a page without scripts sends it here.
"""

from collections import defaultdict
from typing import Literal

from msgspec import Struct

from games.catalog.battle_royale.rules.grid import COMPASS, Direction, Tile, neighbour
from games.catalog.battle_royale.rules.legal import legal_moves
from games.catalog.battle_royale.rules.notation import Shift, Walk
from games.catalog.battle_royale.rules.view import View
from games.catalog.battle_royale.rules.warriors import Owner
from games.matches.render.tables import PlayerTable

OPPOSITE = {
    direction: other
    for direction, (east, north) in COMPASS.items()
    for other, step in COMPASS.items()
    if step == (-east, -north)
}


class Touch(Struct, frozen=True):
    """A tile's button. `picks` start on this tile, and those in `reached_by` can end on it."""

    offer: Literal["", "pick", "picked", "go", "push", "shift"]
    value: str = ""
    picks: str = ""
    reached_by: str = ""

    @property
    def is_move(self) -> bool:
        return self.offer in ("go", "shift")


class Way(Struct, frozen=True):
    """One direction in which to push. Its button lies on the tile that the last step leaves."""

    target: Tile
    direction: Direction
    approach: Tile | None
    beyond: Tile | None
    pushes_on: bool
    reached_by: str
    move: str


class CommandChoice(Struct, frozen=True):
    """One of several armies that can be commanded on a tile."""

    pick: str
    tile: Tile
    owner: Owner | None


class Offers(Struct, frozen=True):
    touches: dict[Tile, Touch] = {}
    ways: tuple[Way, ...] = ()
    recruits: tuple[CommandChoice, ...] = ()
    pick: str = ""
    aim: Tile = ""

    @property
    def origin(self) -> Tile:
        return self.pick.partition("-")[0]

    @property
    def stage(self) -> str:
        return "way" if self.aim else "target" if self.pick else "warrior"


def offers_in(table: PlayerTable, picked: str) -> Offers:
    view: View = table.view
    moves = legal_moves(view) if table.legal else ()
    if shifts := {m.tile: Touch("shift", str(m)) for m in moves if isinstance(m, Shift)}:
        return Offers(shifts)
    starting: dict[Tile, dict[str, Owner | None]] = defaultdict(dict)
    ending: dict[Tile, dict[str, Walk]] = defaultdict(dict)
    pushing: dict[tuple[Tile, Direction], dict[str, Walk]] = defaultdict(dict)
    for walk in (move for move in moves if isinstance(move, Walk)):
        name = walk.origin if walk.owner is None else f"{walk.origin}-{walk.owner}"
        starting[walk.origin][name] = walk.owner
        ending[walk.target][name] = walk
        if walk.direction:
            pushing[walk.target, walk.direction][name] = walk
    pick, _colon, aim = picked.partition(":")
    pick = pick if any(pick in picks for picks in starting.values()) else ""
    aim = aim if any(aim == tile and pick in walks for (tile, _), walks in pushing.items()) else ""
    return Offers(
        {t: _touch(list(starting[t]), ending[t], pick, aim) for t in {*starting, *ending}},
        tuple(_way(view, *way, walks, pick, aim) for way, walks in pushing.items()),
        tuple(
            CommandChoice(name, tile, owner)
            for tile, picks in starting.items()
            for name, owner in picks.items()
            if len(picks) > 1
        ),
        pick,
        aim,
    )


def stage_of(table: PlayerTable, picked: str) -> str:
    return (offers_in(table, picked) if picked else Offers()).stage


def _touch(picks: list[str], walks: dict[str, Walk], pick: str, aim: Tile) -> Touch:
    lists = " ".join(picks), " ".join(walks)
    if pick in picks:
        return Touch("picked", "", *lists)
    if (walk := walks.get(pick)) and aim in ("", walk.target):
        if walk.direction:
            return Touch("push", f"{pick}:{walk.target}", *lists)
        return Touch("go", str(walk), *lists)
    return Touch("pick", picks[0], *lists) if picks else Touch("", "", *lists)


def _way(
    view: View, target: Tile, direction: Direction, walks: dict[str, Walk], pick: str, aim: Tile
) -> Way:
    beyond = view.pushed_to(target, direction)
    return Way(
        target,
        direction,
        approach=neighbour(target, OPPOSITE[direction]),
        beyond=beyond,
        pushes_on=beyond is not None and view.island.is_full(beyond),
        reached_by=" ".join(walks),
        move=str(walks[pick]) if aim == target and pick in walks else "",
    )
