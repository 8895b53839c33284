"""The signs that a seat is winning. Most matches end on the flag, where booty breaks ties."""

from math import sqrt

from games.catalog.battle_royale.rules.grid import FLAG, TILES, steps_to_flag
from games.catalog.battle_royale.rules.state import State
from games.catalog.battle_royale.rules.warriors import sides, turn_order
from games.engine.bots import Signs

# The weights are in the order of the signs below.
WEIGHTS = (
    *(0.77, 0.63, -0.03, -1.41, 1.52, 4.17, 1.33, 0.57),  # The army, and the flag.
    *(0.28, 1.29, 1.26, 0.01, 0.3, 0.91),  # The reserves.
    *(0.36, 0.04, -0.5, 0.5, -3.32),  # Booty, the eliminator, battles and the wait for a turn.
)


def signs(state: State) -> list[Signs]:
    island, scores, seats = state.island, state.scores, len(state.players)
    steps = steps_to_flag(island.holes)
    # A reserve is a warrior that can still walk to the flag. A gate is a tile next to the flag.
    reserves = [(o, far) for tile, far in steps.items() if far for o in island[tile].warriors]
    gates = list(steps.values()).count(1)
    mined = (
        island[island.eliminator].warriors if island.primed and island.eliminator in steps else ()
    )
    on_flag = list(map(island[FLAG].warriors.count, range(seats)))
    booty = [len(p.booty) for p in state.players]
    coming = [[far for owner, far in reserves if owner == seat] for seat in range(seats)]
    # These three factors grow as the end comes nearer.
    scarce, late = 1 / sqrt(sum(scores)), 1 / (len(TILES) - len(island.holes))
    still = 1 / (1 + len(reserves))
    claims = list(zip(on_flag, booty, strict=True))
    hopes = [(flag + len(own), b) for (flag, b), own in zip(claims, coming, strict=True)]
    spoils = _spoils(state)

    def of(seat: int) -> Signs:
        flag, reserve = on_flag[seat], len(coming[seat])
        level, holds = flag == max(on_flag), claims[seat] == max(claims)
        wait = (seat - state.mover) % seats / seats
        return (
            scores[seat] * scarce,
            flag * scarce,
            flag * still,
            level * still,
            holds * still,
            holds * late,
            level * (not reserves),
            (hopes[seat] == max(hopes)) * scarce,
            reserve * scarce,
            reserve * still,
            (reserve > 0) * scarce,
            sum(1 / far for far in coming[seat]) * scarce,
            coming[seat].count(1) * still,
            reserve * scarce / (1 + gates),
            booty[seat] * scarce,
            (booty[seat] == max(booty)) * scarce,
            mined.count(seat) * scarce,
            spoils[seat] * scarce,
            wait * scarce * (reserve > 0),
        )

    return [of(seat) if scores[seat] else None for seat in range(seats)]


def _spoils(state: State) -> list[float]:
    """By seat, the warriors that a battle now would win, less those that it would cost."""
    seats = len(state.players)
    order, brawler = turn_order(state.mover, seats), state.brawler
    spoils = dict.fromkeys(order, 0.0)
    for crowd in state.island.crowds:
        if len(crowd.warriors) > 2 and crowd.tile != FLAG:
            outcome = sides(crowd.warriors, order, brawler)
            for winner in outcome.winners:
                spoils[winner] += 1 / len(outcome.winners)
            for loser in outcome.losers:
                spoils[loser] -= 1 / len(outcome.losers)
    return [spoils[seat] for seat in range(seats)]
