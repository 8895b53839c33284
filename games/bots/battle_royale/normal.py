"""Plays each card out in its head, best step first, and takes the one that gains most.

Everything is reckoned in warriors. The weights were tuned in matches against `easy`.
"""

from functools import partial
from random import Random

from msgspec.structs import replace

from games.bots.battle_royale import gains
from games.bots.battle_royale.appraisal import Appraisal, Outlook
from games.rules.battle_royale import hand, movement
from games.rules.battle_royale.cards import EFFECTS, Card
from games.rules.battle_royale.imagination import imagine
from games.rules.battle_royale.legal import legal_moves, walks
from games.rules.battle_royale.notation import Done, Move, Play
from games.rules.battle_royale.state import PHASES_OF_MOVEMENT, State
from games.rules.battle_royale.view import View

OUTLOOK = Outlook(battle=0.9, explosion=0.8, spite=1.3, exposure=0.02, flag=0.2, inland=0.1)
WHIM = 0.005  # Enough to vary the choice among equal moves.


def choose(view: View, random: Random) -> str:
    appraisal = Appraisal(view, _outlook(view.card if view.phase in PHASES_OF_MOVEMENT else None))

    def merit(move: Move) -> float:
        match move:
            case Play(card):
                return _merit_of_card(view, card, appraisal, random)
            case Done():
                return gains.WORTHWHILE
            case _:
                return gains.gain(appraisal, view, move)

    return str(max(legal_moves(view), key=lambda move: merit(move) + random.uniform(0, WHIM)))


def _outlook(card: Card | None) -> Outlook:
    """The extra action of the card in play is certain to come."""
    match card and EFFECTS[card].extra:
        case "battle":
            return replace(OUTLOOK, battle=1 + OUTLOOK.battle / 2)
        case "explosion":
            return replace(OUTLOOK, explosion=1)
        case "shift":
            return replace(OUTLOOK, explosion=0)
        case _:
            return OUTLOOK


def _merit_of_card(view: View, card: Card, appraisal: Appraisal, random: Random) -> float:
    state = hand.play(imagine(view, random), card)
    island = _played_out(state, card, Appraisal(view, _outlook(card))).island
    merit = sum(appraisal.worth(crowd.tile, crowd.warriors) for crowd in island.crowds)
    extra = EFFECTS[card].extra
    return merit + (gains.of_action(appraisal, island, extra) if extra else 0)


def _played_out(state: State, card: Card, appraisal: Appraisal) -> State:
    while state.moves_left:
        gain = partial(gains.of_walk, appraisal, state.island)
        best = max(walks(state.island, state.mover, card), key=gain, default=None)
        if best is None or gain(best) < gains.WORTHWHILE:
            break
        state = movement.move(state, best)
        while arrival := state.arrival:
            island, tile = state.island, arrival.tile
            push = partial(gains.of_push, appraisal, island, tile, arrival.direction, arrival.owner)
            state = movement.push(state, max(island[tile].owners, key=push))
    return state
