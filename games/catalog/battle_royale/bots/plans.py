"""The candidate turns that the search compares.

`normal` always takes the best step, and so misses a quiet one that prepares the next, such as
filling a tile in order to push from it. Here each card is begun in many ways, for several aims.
"""

from collections.abc import Iterator
from functools import partial
from heapq import nlargest
from itertools import chain
from random import Random

from msgspec.structs import replace

from games.catalog.battle_royale.bots import gains, greedy
from games.catalog.battle_royale.bots.appraisal import Appraisal
from games.catalog.battle_royale.bots.normal import OUTLOOK, merit_of_island, with_card
from games.catalog.battle_royale.rules.cards import Card
from games.catalog.battle_royale.rules.imagination import imagine
from games.catalog.battle_royale.rules.island import Island
from games.catalog.battle_royale.rules.legal import legal_moves, walks
from games.catalog.battle_royale.rules.notation import Done, Move, Play, Walk
from games.catalog.battle_royale.rules.state import PHASES_OF_MOVEMENT, State
from games.catalog.battle_royale.rules.turn import advance
from games.catalog.battle_royale.rules.view import View
from games.engine.bots import Plan

AIMS = (
    OUTLOOK,
    replace(OUTLOOK, battle=0.4, spite=2, flag=0.5, approach=0.3),
    replace(OUTLOOK, battle=0.4, flag=3, approach=1),
)
BEST_FIRST_STEPS = 3
PLANS_AN_AIM = 4

# Turns are keyed by card and resulting island, since the order of steps often doesn't matter.
Turns = dict[tuple[Card, Island], list[Move]]


def plans(view: View, random: Random) -> list[Plan]:
    """The candidate plans, with those that `normal` likes best first."""
    usual = Appraisal(view, OUTLOOK)
    if view.phase not in ("card", *PHASES_OF_MOVEMENT):
        moves = sorted(legal_moves(view), key=lambda move: -gains.gain(usual, view, move))
        return [(str(move),) for move in moves]
    start, kept = imagine(view, random), Turns()
    for aim in AIMS:
        turns = Turns()
        for opening in _openings(view):
            card = opening[0].card if opening else view.card
            appraisal = Appraisal(view, with_card(aim, card))
            opened = advance(start, opening[0]) if opening else start
            for first in _first_steps(opened, appraisal):
                island, moves = _played_out(opened, first, appraisal)
                assert card is not None
                turns.setdefault((card, island), [*opening, *moves])
        merit = partial(_merit, Appraisal(view, aim))
        kept |= {end: turns[end] for end in nlargest(PLANS_AN_AIM, turns, key=merit)}
    ends = sorted(kept, key=partial(_merit, usual), reverse=True)
    return [tuple(map(str, kept[end])) for end in ends]


def _openings(view: View) -> list[tuple[Play, ...]]:
    return [(Play(card),) for card in dict.fromkeys(view.hand)] if view.phase == "card" else [()]


def _merit(appraisal: Appraisal, end: tuple[Card, Island]) -> float:
    card, island = end
    return merit_of_island(island, card, appraisal)


def _first_steps(state: State, appraisal: Appraisal) -> Iterator[Walk | None]:
    """The best few steps, and the best onto each nearly full tile. None is the greedy choice."""
    yield None
    if state.arrival or not state.moves_left:
        return
    assert state.card is not None
    island = state.island
    gain = partial(gains.of_walk, appraisal, island)
    ranked = sorted(walks(island, state.mover, state.card), key=gain, reverse=True)
    room = {crowd.tile: island.capacity - len(crowd.warriors) for crowd in island.crowds}
    filling = {w.target: w for w in reversed(ranked) if room[w.target] < min(3, state.moves_left)}
    yield from dict.fromkeys(chain(ranked[1:BEST_FIRST_STEPS], filling.values()))


def _played_out(
    state: State, first: Walk | None, appraisal: Appraisal
) -> tuple[Island, list[Move]]:
    moves: list[Move] = []
    step = first or greedy.best_step(state, appraisal)
    while step:
        moves.append(step)
        state = advance(state, step)
        if state.phase not in PHASES_OF_MOVEMENT:
            # The step ended the match, or put the mover out.
            return state.island, moves
        step = greedy.best_step(state, appraisal)
    return state.island.rested(), [*moves, Done()]
