"""A battle settles every tile but the flag, one after another."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.catalog.battle_royale.rules.deeds import Captured
from games.catalog.battle_royale.rules.grid import FLAG, TILES, Tile
from games.catalog.battle_royale.rules.refusal import Refusal
from games.catalog.battle_royale.rules.state import Battle, State
from games.catalog.battle_royale.rules.warriors import NEUTRAL, Owner, sides, turn_order
from games.engine.errors import IllegalMove


def begin(state: State) -> State:
    return _fight_on(replace(state, battle=_first_battle(state, TILES)))


def capture(state: State, tile: Tile, loser: Owner) -> State:
    """A winning seat takes one warrior of a loser as booty."""
    assert state.battle is not None
    if tile != state.battle.tile:
        raise IllegalMove(Refusal.WRONG_TILE)
    if loser not in state.battle.losers:
        raise IllegalMove(Refusal.NOT_A_LOSER)
    return _fight_on(_take(state, state.battle, loser))


def _fight_on(state: State) -> State:
    """The neutral army has no entries: it takes from the loser with the most on the island."""
    while (battle := state.battle) and battle.winners[0] == NEUTRAL:
        # Losers are in turn order, and `max` keeps the first among equals.
        state = _take(state, battle, max(battle.losers, key=state.island.warriors.count))
    return state


def _take(state: State, battle: Battle, loser: Owner) -> State:
    """The next winner has its one capture. The tile is settled when either side runs out."""
    tile, winner, winners = battle.tile, battle.winners[0], battle.winners[1:]
    state = state.with_lost(loser) if winner == NEUTRAL else state.with_booty(winner, loser)
    state = state.with_deed(Captured(state.entries, winner, loser, tile))
    state = replace(state, island=state.island.without_warrior(tile, loser))
    losers = tuple(owner for owner in battle.losers if owner in state.island[tile].warriors)
    if winners and losers:
        return replace(state, battle=Battle(tile, winners, losers))
    return replace(state, battle=_first_battle(state, TILES[TILES.index(tile) + 1 :]))


def _first_battle(state: State, tiles: Sequence[Tile]) -> Battle | None:
    order, brawler = turn_order(state.mover, len(state.players)), state.brawler
    for tile in tiles:
        outcome = sides(state.island[tile].warriors, order, brawler)
        if outcome.winners and tile != FLAG:
            return Battle(tile, outcome.winners, outcome.losers)
    return None
