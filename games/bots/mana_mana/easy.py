"""A beginner: collects what it can use, cashes in too early and never thinks of the others."""

from random import Random

from games.bots.mana_mana.table import pay, room_for, turns_to_come
from games.rules.mana_mana.legal import legal_moves
from games.rules.mana_mana.notation import Lay, Move, Take
from games.rules.mana_mana.view import View

# In Mana, like the pay that they are weighed against.
USEFUL_CARD = 1.4
WHIM = 1.0


def choose(view: View, random: Random) -> str:
    return str(max(legal_moves(view), key=lambda m: _appeal(view, m) + random.uniform(0, WHIM)))


def _appeal(view: View, move: Move) -> float:
    match move:
        case Lay():
            return pay(view, move)
        case Take(colour, count) if turns_to_come(view) > 0:
            fits = view.hand.count(colour) + count <= room_for(view, colour)
            return USEFUL_CARD if fits else 0
        case Take(_, count):
            return -WHIM * count
        case _:
            return 0
