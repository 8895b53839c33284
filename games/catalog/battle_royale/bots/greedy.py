"""Playing out a card greedily, always with the best next step."""

from functools import partial

from games.catalog.battle_royale.bots import gains
from games.catalog.battle_royale.bots.appraisal import Appraisal
from games.catalog.battle_royale.rules import movement
from games.catalog.battle_royale.rules.cards import EFFECTS
from games.catalog.battle_royale.rules.grid import Direction, Tile, paths
from games.catalog.battle_royale.rules.notation import Push, Walk
from games.catalog.battle_royale.rules.state import State
from games.catalog.battle_royale.rules.warriors import Owner


def played_out(state: State, appraisal: Appraisal) -> State:
    """The state before `done`, unchecked for the game's end."""
    while move := best_step(state, appraisal):
        if isinstance(move, Walk):
            state = movement.move(state, move)
        else:
            state = movement.push(state, move.owner)
    return state


def best_step(state: State, appraisal: Appraisal) -> Walk | Push | None:
    if arrival := state.arrival:
        island, tile = state.island, arrival.tile
        gain = partial(gains.of_push, appraisal, island, tile, arrival.direction, arrival.owner)
        return Push(max(island[tile].owners, key=gain))
    return _best_walk(state, appraisal) if state.moves_left else None


def _best_walk(state: State, appraisal: Appraisal) -> Walk | None:
    """Many walks share an origin or a target, so the two ends are each appraised once."""
    assert state.card is not None
    island, effect = state.island, EFFECTS[state.card]
    full = {crowd.tile for crowd in island.crowds if len(crowd.warriors) == island.capacity}
    arrivals: dict[tuple[Tile, Direction | None, Owner], float] = {}
    best, most = None, gains.WORTHWHILE
    for crowd in island.crowds:
        for owner in dict.fromkeys(crowd.unmoved) if crowd.warriors else ():
            if (owner == state.mover) == effect.command:
                continue
            leaving = gains.of_leaving(appraisal, island, crowd.tile, owner)
            reach = paths(crowd.tile, effect.steps, effect.diagonal, island.holes)
            for target, directions in reach.items():
                for direction in directions if target in full else (None,):
                    end = target, direction, owner
                    if (arriving := arrivals.get(end)) is None:
                        arriving = arrivals[end] = gains.of_arriving(appraisal, island, *end)
                    if leaving + arriving > most:
                        most = leaving + arriving
                        best = Walk(
                            crowd.tile, target, direction, owner if effect.command else None
                        )
    return best
