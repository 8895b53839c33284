"""A beginner: hoards cards, hates to spend Mana, and looks mostly at its own rows."""

from random import Random

from games.catalog.mana_mana.bots.counting import pay, point, room_for, turns_to_come
from games.catalog.mana_mana.rules.cards import price
from games.catalog.mana_mana.rules.legal import legal_moves
from games.catalog.mana_mana.rules.notation import Lay, Move, Take
from games.catalog.mana_mana.rules.view import View

# These two are in points, like the pay that they are weighed against.
USEFUL_CARD = 3.5
NOISE = 1.0
# How often it thinks of adding to the other seats' rows.
ATTENTION = 0.5


def choose(view: View, random: Random) -> str:
    moves = legal_moves(view)
    if turns_to_come(view) > 0 and random.random() > ATTENTION:
        moves = [m for m in moves if not isinstance(m, Lay) or m.at == view.seat] or moves
    return str(max(moves, key=lambda move: _appeal(view, move) + random.uniform(0, NOISE)))


def _appeal(view: View, move: Move) -> float:
    match move:
        case Lay():
            return pay(view, move) * point(view.payout)
        case Take(colour, count) if turns_to_come(view) > 0:
            fits = view.hand.count(colour) + count <= room_for(view, colour)
            return (USEFUL_CARD if fits else 0) - price(count) * point(view.payout)
        case Take(_, count):
            return -NOISE * count
        case _:
            return 0
