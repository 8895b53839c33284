"""What speaks for a seat. Most matches end on the flag tile, and booty breaks the many ties."""

from math import sqrt

from games.bots.judgement import Signs
from games.rules.battle_royale.grid import FLAG, STRAIGHT, TILES, distance, neighbour
from games.rules.battle_royale.majority import sides
from games.rules.battle_royale.state import State
from games.rules.battle_royale.talents import brawler_among
from games.rules.battle_royale.warriors import turn_order

# The tiles from which a warrior can step onto the flag, or push another off it.
GATES = [tile for direction in STRAIGHT if (tile := neighbour(FLAG, direction))]


def signs(state: State) -> list[Signs]:
    island, scores, seats = state.island, state.scores, len(state.players)
    on_flag = island[FLAG].warriors
    gates = [gate for gate in GATES if gate not in island.holes]
    at_gates = [owner for gate in gates for owner in island[gate].warriors]
    inland = [o for c in island.crowds if distance(c.tile, FLAG) == 1 for o in c.warriors]
    mined = island[island.eliminator].warriors if island.primed else ()
    claims = [(on_flag.count(seat), len(p.booty)) for seat, p in enumerate(state.players)]
    most_booty, spoils = max(booty for _, booty in claims), _spoils(state)
    # These three grow as the end comes nearer, each in its own way.
    scarce, late = 1 / sqrt(sum(scores)), 1 / (len(TILES) - len(island.holes))
    shut = 1 / (1 + len(gates)) ** 2

    def of(seat: int) -> Signs:
        flag, booty = claims[seat]
        holds_the_flag = claims[seat] == max(claims)
        wait = (seat - state.mover) % seats / seats
        return (
            scores[seat] * scarce,
            scores[seat] * late,
            scores[seat] * scarce * (not gates),
            flag * scarce,
            flag * late,
            flag * shut,
            holds_the_flag * late,
            holds_the_flag * shut,
            holds_the_flag * (not gates),
            booty * scarce,
            booty == most_booty,
            at_gates.count(seat) * scarce,
            at_gates.count(seat) * late,
            inland.count(seat) * scarce,
            mined.count(seat) * scarce,
            spoils[seat] * scarce,
            wait * bool(gates),
            wait * late * bool(gates),
        )

    return [of(seat) if scores[seat] else None for seat in range(seats)]


def _spoils(state: State) -> list[float]:
    """By seat, the warriors that a battle now would win, less those that it would cost."""
    seats = len(state.players)
    order, brawler = turn_order(state.mover, seats), brawler_among(p.talent for p in state.players)
    spoils = dict.fromkeys(order, 0.0)
    for crowd in state.island.crowds:
        if len(crowd.warriors) > 2 and crowd.tile != FLAG:
            outcome = sides(crowd.warriors, order, brawler)
            for winner in outcome.winners:
                spoils[winner] += 1 / len(outcome.winners)
            for loser in outcome.losers:
                spoils[loser] -= 1 / len(outcome.losers)
    return [spoils[seat] for seat in range(seats)]
