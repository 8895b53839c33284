"""A beginner: hoards cards, hates to spend Mana, and has eyes mostly for its own rows."""

from random import Random

from games.bots.mana_mana.table import pay, room_for, turns_to_come
from games.rules.mana_mana.cards import price
from games.rules.mana_mana.legal import legal_moves
from games.rules.mana_mana.notation import Lay, Move, Take
from games.rules.mana_mana.view import View

# In Mana, like the pay that they are weighed against.
USEFUL_CARD = 3.5
WHIM = 1.0
# How often it thinks of adding to the other seats' rows.
ATTENTION = 0.5


def choose(view: View, random: Random) -> str:
    moves = legal_moves(view)
    if turns_to_come(view) > 0 and random.random() > ATTENTION:
        moves = [m for m in moves if not isinstance(m, Lay) or m.at == view.seat] or moves
    return str(max(moves, key=lambda move: _appeal(view, move) + random.uniform(0, WHIM)))


def _appeal(view: View, move: Move) -> float:
    match move:
        case Lay():
            return pay(view, move)
        case Take(colour, count) if turns_to_come(view) > 0:
            fits = view.hand.count(colour) + count <= room_for(view, colour)
            return (USEFUL_CARD if fits else 0) - price(count)
        case Take(_, count):
            return -WHIM * count
        case _:
            return 0
