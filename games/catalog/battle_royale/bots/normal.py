"""The `normal` bot plays each card out greedily, and takes the one that gains most.

Everything is measured in warriors. The weights were tuned in matches against `easy`.
"""

from random import Random

from msgspec.structs import replace

from games.catalog.battle_royale.bots import gains, greedy
from games.catalog.battle_royale.bots.appraisal import Appraisal, Outlook
from games.catalog.battle_royale.rules import hand
from games.catalog.battle_royale.rules.cards import EFFECTS, Card
from games.catalog.battle_royale.rules.imagination import imagine
from games.catalog.battle_royale.rules.island import Island
from games.catalog.battle_royale.rules.legal import legal_moves
from games.catalog.battle_royale.rules.notation import Done, Move, Play
from games.catalog.battle_royale.rules.state import PHASES_OF_MOVEMENT
from games.catalog.battle_royale.rules.view import View

OUTLOOK = Outlook(battle=0.9, explosion=0.8, spite=1.3, exposure=0.02, flag=0.2, inland=0.1)
NOISE = 0.005  # Enough to vary the choice among equal moves.


def choose(view: View, random: Random) -> str:
    appraisal = Appraisal(
        view, with_card(OUTLOOK, view.card if view.phase in PHASES_OF_MOVEMENT else None)
    )

    def merit(move: Move) -> float:
        match move:
            case Play(card):
                return _merit_of_card(view, card, appraisal, random)
            case Done():
                return gains.WORTHWHILE
            case _:
                return gains.gain(appraisal, view, move)

    return str(max(legal_moves(view), key=lambda move: merit(move) + random.uniform(0, NOISE)))


def with_card(outlook: Outlook, card: Card | None) -> Outlook:
    return replace(outlook, certain=EFFECTS[card].extra) if card else outlook


def _merit_of_card(view: View, card: Card, appraisal: Appraisal, random: Random) -> float:
    state = hand.play(imagine(view, random), card)
    state = greedy.played_out(state, Appraisal(view, with_card(OUTLOOK, card)))
    return merit_of_island(state.island, card, appraisal)


def merit_of_island(island: Island, card: Card, appraisal: Appraisal) -> float:
    merit = sum(appraisal.worth(crowd.tile, crowd.warriors) for crowd in island.crowds)
    extra = EFFECTS[card].extra
    return merit + (gains.of_action(appraisal, island, extra) if extra else 0)
