"""The turns that are worth a look: each card, played out with each of a few aims."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from games.bots.battle_royale import gains, greed
from games.bots.battle_royale.appraisal import Appraisal
from games.bots.battle_royale.normal import OUTLOOK, merit_of_island, with_card
from games.bots.judgement import Plan
from games.rules.battle_royale.cards import Card
from games.rules.battle_royale.imagination import imagine
from games.rules.battle_royale.island import Island
from games.rules.battle_royale.legal import legal_moves
from games.rules.battle_royale.notation import Done, Move, Play
from games.rules.battle_royale.state import PHASES_OF_MOVEMENT, State
from games.rules.battle_royale.turn import advance
from games.rules.battle_royale.view import View

AIMS = (
    OUTLOOK,
    replace(OUTLOOK, flag=2, inland=0.2),
    replace(OUTLOOK, battle=0.3, flag=0.8, inland=0.3),
    replace(OUTLOOK, battle=0.4, spite=3, flag=0.5),
    replace(OUTLOOK, battle=0.3, flag=8, spite=2),
)


def plans(view: View, random: Random) -> list[Plan]:
    """In the order in which `normal` likes them."""
    appraisal = Appraisal(view, OUTLOOK)
    if view.phase not in ("card", *PHASES_OF_MOVEMENT):
        moves = sorted(legal_moves(view), key=lambda move: -gains.gain(appraisal, view, move))
        return [(str(move),) for move in moves]
    merits: dict[Plan, float] = {}
    for (card, island), moves in dict(_turns(view, imagine(view, random))).items():
        merits[tuple(map(str, moves))] = merit_of_island(island, card, appraisal)
    return sorted(merits, key=lambda plan: -merits[plan])


def _turns(view: View, start: State) -> Iterator[tuple[tuple[Card, Island], list[Move]]]:
    """Each with the card and the island that it leaves, by which two may turn out the same."""
    openings: list[list[Move]] = (
        [[Play(card)] for card in view.hand] if view.phase == "card" else [[]]
    )
    for opening in openings:
        opened = advance(start, opening[0]) if opening else start
        assert opened.card is not None
        for aim in AIMS:
            state, moves, island = opened, list(opening), opened.island
            appraisal = Appraisal(view, with_card(aim, opened.card))
            while state.phase in PHASES_OF_MOVEMENT:
                moves.append(greed.best_step(state, appraisal) or Done())
                state = advance(state, moves[-1])
                if moves[-1] != Done():
                    island = state.island
            yield (opened.card, island.rested()), moves
