"""A beginner: plays any card, takes the first step that looks good, and soon stops looking.

It never takes a step that it thinks bad, so its mistakes are chances missed and not blunders.
"""

from random import Random

from games.catalog.battle_royale.bots.appraisal import Appraisal, Outlook
from games.catalog.battle_royale.bots.gains import WORTHWHILE, gain
from games.catalog.battle_royale.rules.deeds import Played
from games.catalog.battle_royale.rules.legal import legal_moves
from games.catalog.battle_royale.rules.notation import Done, Move, Walk
from games.catalog.battle_royale.rules.view import View

OUTLOOK = Outlook(battle=0.3, explosion=0.8, spite=0.5, exposure=0, flag=0.5, inland=0.1)
# How many walks it looks at after its first of a turn, and how many options elsewhere.
ATTENTION = 3


def choose(view: View, random: Random) -> str:
    moves = list(legal_moves(view))
    random.shuffle(moves)
    appraisal = Appraisal(view, OUTLOOK)
    if view.phase == "move":
        good = (w for w in _noticed(view, moves) if gain(appraisal, view, w) > WORTHWHILE)
        return str(next(good, Done()))
    return str(max(moves[:ATTENTION], key=lambda move: gain(appraisal, view, move)))


def _noticed(view: View, moves: list[Move]) -> list[Walk]:
    """Even a beginner sees that a warrior is standing on the eliminator."""
    walks = [move for move in moves if isinstance(move, Walk)]
    escapes = [walk for walk in walks if walk.origin == view.island.eliminator]
    just_begun = isinstance(view.recent[-1], Played)
    return escapes[:1] + (walks if just_begun else walks[:ATTENTION])
