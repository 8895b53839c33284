"""Going out, the end of the game, and the ranks."""

from math import inf

from msgspec.structs import replace

from games.catalog.battle_royale.rules.deeds import WentOut
from games.catalog.battle_royale.rules.grid import TILES
from games.catalog.battle_royale.rules.state import State
from games.engine.game import Result, ranks_by


def check(state: State) -> State:
    """A seat with no warriors is out. The game ends with the last seat, or the last tile."""
    scores = state.scores
    for seat, player in enumerate(state.players):
        if scores[seat] == 0 and player.went_out is None:
            state = state.with_player(seat, replace(player, went_out=state.entries))
            state = state.with_deed(WentOut(state.entries, seat))
    seats_left = len(scores) - scores.count(0)
    tiles_left = len(TILES) - len(state.island.holes)
    return replace(state, phase="over") if seats_left <= 1 or tiles_left == 1 else state


def standings(state: State) -> Result:
    """Seats rank by their warriors, then by who went out later, then by booty."""
    scores = state.scores
    merits = [
        (score, inf if player.went_out is None else player.went_out, len(player.booty))
        for score, player in zip(scores, state.players, strict=True)
    ]
    return Result(ranks_by(merits), scores)
