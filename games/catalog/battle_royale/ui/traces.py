"""What the latest turns leave on the island: arrows for the warriors that moved, and the losses."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import takewhile

from msgspec import Struct

from games.catalog.battle_royale.rules import deeds
from games.catalog.battle_royale.rules.grid import COMPASS, PLACES, RANKS, Tile
from games.catalog.battle_royale.rules.view import View
from games.catalog.battle_royale.rules.warriors import NEUTRAL, Owner
from games.catalog.battle_royale.ui.armies import Army
from games.catalog.battle_royale.ui.story import Told

# A point is a complex number, so that turning is multiplying. The island is 100 wide.
TILE = 20
# An arrow only just enters its first and last tile, and so leaves the warriors there in sight.
SHORTENED_BY = 6
# Each army keeps to its own lane.
LANES: dict[Owner, float] = {0: -5.4, 1: 1.8, 2: -1.8, 3: 5.4, NEUTRAL: 0}
BARB = -1.7 + 1.4j
BETWEEN_HEADS = 1.9
TURNS_FOR_SPECTATORS = 2

Route = tuple[complex, ...]


class Arrows(Struct, frozen=True):
    """Two SVG paths. Warriors that are `thrown` were pushed or launched."""

    army: Army
    thrown: bool
    lines: str
    heads: str


class Loss(Struct, frozen=True):
    tile: Tile
    warriors: tuple[Army, ...]


def traced_turns(view: View, turns: tuple[Told, ...]) -> tuple[Told, ...]:
    """A player's last turn stays on the island until they are to move again."""
    if view.seat is None or view.seats[view.seat].went_out is not None:
        return turns[:TURNS_FOR_SPECTATORS]
    rivals = len([*takewhile(lambda told: told.played.seat != view.seat, turns)])
    is_moving = view.mover == view.seat and view.phase in ("card", "move", "push")
    return turns[: rivals if is_moving else rivals + 1]


def arrows_of(told: Told) -> list[Arrows]:
    lines: dict[tuple[Owner, bool], str] = defaultdict(str)
    heads = lines.copy()
    for (owner, thrown, route), warriors in Counter(_journeys(told)).items():
        line = _line(route, LANES[owner])
        lines[owner, thrown] += _path(line)
        heads[owner, thrown] += _heads(line, warriors)
    return [
        Arrows(told.armies.of(owner), thrown, path, heads[owner, thrown])
        for (owner, thrown), path in lines.items()
    ]


def launches_of(told: Told) -> list[complex]:
    return [_middle(deed.tile) for deed in told.rest if isinstance(deed, deeds.Launched)]


def losses_in(turns: tuple[Told, ...]) -> tuple[Loss, ...]:
    lost: dict[Tile, list[Army]] = defaultdict(list)
    for told in turns:
        for tile, owner in told.losses:
            lost[tile].append(told.armies.of(owner))
    return tuple(Loss(tile, tuple(sorted(lost[tile]))) for tile in sorted(lost))


def _journeys(told: Told) -> Iterator[tuple[Owner, bool, Route]]:
    for deed in told.rest:
        match deed:
            case deeds.Moved():
                yield deed.owner, False, tuple(map(_middle, deed.path))
            case deeds.Pushed():
                start, (east, north) = _middle(deed.origin), COMPASS[deed.direction]
                yield deed.owner, True, (start, start + TILE * complex(east, -north))
            case deeds.Landed(target=str(target)):
                yield deed.owner, True, (_middle(deed.origin), _middle(target))


def _line(route: Route, lane: float) -> Route:
    between = (point + complex(lane, lane) for point in route[1:-1])
    return _end(route[0], route[1], lane), *between, _end(route[-1], route[-2], lane)


def _heads(line: Route, warriors: int) -> str:
    """An arrow has a head for each warrior that went its way."""
    heading = (line[-1] - line[-2]) / abs(line[-1] - line[-2])
    tips = (line[-1] - heading * BETWEEN_HEADS * number for number in range(warriors))
    return "".join(_path((at + heading * BARB, at, at + heading * BARB.conjugate())) for at in tips)


def _path(points: Route) -> str:
    return "M" + " ".join(f"{point.real:.3g},{point.imag:.3g}" for point in points)


def _end(middle: complex, next_middle: complex, lane: float) -> complex:
    way = next_middle - middle
    aside = complex(0 if way.real else lane, 0 if way.imag else lane)
    return middle + aside + SHORTENED_BY * way / max(abs(way.real), abs(way.imag))


def _middle(tile: Tile) -> complex:
    x, y = PLACES[tile]
    return TILE * complex(x + 0.5, len(RANKS) - y - 0.5)
