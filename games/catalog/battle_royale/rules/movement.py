"""Walking and pushing."""

from msgspec.structs import replace

from games.catalog.battle_royale.rules.cards import EFFECTS, Effect
from games.catalog.battle_royale.rules.deeds import Fate, Moved, Pushed
from games.catalog.battle_royale.rules.grid import Direction, Path, Tile, paths
from games.catalog.battle_royale.rules.island import Island
from games.catalog.battle_royale.rules.notation import Walk
from games.catalog.battle_royale.rules.refusal import Refusal
from games.catalog.battle_royale.rules.state import Arrival, State
from games.catalog.battle_royale.rules.warriors import Owner
from games.engine.errors import IllegalMove


def move(state: State, walk: Walk) -> State:
    """Take a warrior that has not moved yet as far as the card allows, or less."""
    assert state.card is not None
    effect, crowd = EFFECTS[state.card], state.island[walk.origin]
    owner = state.mover if walk.owner is None else walk.owner
    if state.moves_left == 0:
        raise IllegalMove(Refusal.NO_MOVES_LEFT)
    if effect.command and owner == state.mover:
        raise IllegalMove(Refusal.ONLY_OTHERS)
    if not effect.command and walk.owner is not None:
        raise IllegalMove(Refusal.ONLY_YOUR_OWN)
    if owner not in crowd.warriors:
        raise IllegalMove(Refusal.NO_SUCH_WARRIOR)
    if owner not in crowd.unmoved:
        raise IllegalMove(Refusal.ALREADY_MOVED)
    path = _path(state.island, effect, walk)
    state = state.with_deed(Moved(state.entries, state.mover, owner, path, walk.direction))
    island = state.island.without_warrior(walk.origin, owner)
    state = replace(state, island=island, moves_left=state.moves_left - 1)
    return _arrive(state, walk.target, walk.direction, owner, moved=True)


def push(state: State, owner: Owner) -> State:
    """Make room for the newcomer: a warrior that stood there goes one tile on, or into the sea."""
    assert state.arrival is not None
    arrival, island = state.arrival, state.island
    tile, direction = arrival.tile, arrival.direction
    if owner not in island[tile].warriors:
        raise IllegalMove(Refusal.NO_SUCH_WARRIOR)
    moved = owner not in island[tile].unmoved
    island = island.without_warrior(tile, owner, moved=moved)
    island = island.with_warrior(tile, arrival.owner, moved=arrival.moved)
    state = replace(state, island=island, arrival=None)
    fate: Fate
    if target := island.beyond(tile, direction):
        state, fate = _arrive(state, target, direction, owner, moved=moved), "tile"
    elif owner == state.mover:
        state, fate = state.with_lost(owner), "lost"
    else:
        state, fate = state.with_booty(state.mover, owner), "booty"
    return state.with_deed(Pushed(state.entries, state.mover, owner, tile, direction, target, fate))


def _path(island: Island, effect: Effect, walk: Walk) -> Path:
    """A move that ends on a full tile, and only such a move, names its last step's direction."""
    if walk.target in island.holes:
        raise IllegalMove(Refusal.HOLE)
    ways = paths(walk.origin, effect.steps, effect.diagonal, island.holes).get(walk.target)
    if ways is None:
        raise IllegalMove(Refusal.OUT_OF_REACH)
    if walk.direction is None:
        if island.is_full(walk.target):
            raise IllegalMove(Refusal.DIRECTION_NEEDED)
        return min(ways.values(), key=len)
    if not island.is_full(walk.target):
        raise IllegalMove(Refusal.NOT_FULL)
    if walk.direction not in ways:
        raise IllegalMove(Refusal.WRONG_DIRECTION)
    return ways[walk.direction]


def _arrive(
    state: State, tile: Tile, direction: Direction | None, owner: Owner, *, moved: bool
) -> State:
    if direction is not None and state.island.is_full(tile):
        return replace(state, arrival=Arrival(tile, direction, owner, moved))
    return replace(state, island=state.island.with_warrior(tile, owner, moved=moved))
