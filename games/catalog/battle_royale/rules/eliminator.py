"""Shifting the eliminator, and the explosion in which it launches a tile."""

from msgspec.structs import replace

from games.catalog.battle_royale.rules.deeds import Landed, Launched, Shifted
from games.catalog.battle_royale.rules.grid import FLAG, Tile
from games.catalog.battle_royale.rules.notation import Land
from games.catalog.battle_royale.rules.refusal import Refusal
from games.catalog.battle_royale.rules.state import State
from games.catalog.battle_royale.rules.warriors import Owner
from games.engine.chance import Chance
from games.engine.errors import IllegalMove


def shift(state: State, tile: Tile) -> State:
    """Put the eliminator under any other remaining tile but the flag."""
    island = state.island
    if tile == FLAG:
        raise IllegalMove(Refusal.UNDER_THE_FLAG)
    if tile in island.holes:
        raise IllegalMove(Refusal.HOLE)
    if tile == island.eliminator:
        raise IllegalMove(Refusal.MUST_SHIFT)
    state = state.with_deed(Shifted(state.entries, state.mover, island.eliminator, tile))
    return replace(state, island=replace(island, eliminator=tile))


def launch(state: State) -> State:
    """The eliminator's tile is a hole from now on, and its warriors are in the air."""
    crowd = state.island[state.island.eliminator]
    state = state.with_deed(Launched(state.entries, crowd.tile, crowd.warriors))
    return replace(state, island=state.island.without_tile(crowd.tile), airborne=crowd.warriors)


def land(state: State, owner: Owner, tile: Tile | None) -> State:
    """The next warrior comes down on one of the nearest tiles with room, or is out."""
    island = state.island
    if owner != state.airborne[0]:
        raise IllegalMove(Refusal.WRONG_WARRIOR)
    if tile is not None and tile not in island.landing_places():
        raise IllegalMove(Refusal.WRONG_LANDING)
    state = state.with_deed(Landed(state.entries, owner, island.eliminator, tile))
    state = replace(state, airborne=state.airborne[1:])
    if tile is None:
        return state.with_lost(owner)
    return replace(state, island=island.with_warrior(tile, owner))


def draw_landing(state: State, chance: Chance) -> Land:
    owner, places = state.airborne[0], state.island.landing_places()
    risk = state.abilities(owner).risk
    if not places or chance.below(risk.denominator) < risk.numerator:
        return Land(owner, None)
    return Land(owner, places[chance.below(len(places))])
