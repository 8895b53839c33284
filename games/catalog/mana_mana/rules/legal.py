"""The legal moves, worked out from a View so that they can give nothing away."""

from collections.abc import Iterator

from games.catalog.mana_mana.rules.cards import FULL_ROW, HAND_LIMIT
from games.catalog.mana_mana.rules.notation import Lay, Move, Pass, Take
from games.catalog.mana_mana.rules.view import View
from games.engine.game import Seat


def legal_moves(view: View) -> list[Move]:
    if view.seat is None or view.seat != view.to_move:
        return []
    return [*_takes(view, view.seat), *_lays(view, view.seat)] or [Pass()]


def _takes(view: View, seat: Seat) -> Iterator[Take]:
    most = min(view.seats[seat].mana + 1, HAND_LIMIT - len(view.hand))
    for colour in dict.fromkeys(view.display):
        for count in range(min(most, view.display.count(colour))):
            yield Take(colour, count + 1)


def _lays(view: View, seat: Seat) -> Iterator[Lay]:
    for colour in dict.fromkeys(view.hand):
        for at, owner in enumerate(view.seats):
            length = owner.rows.count(colour)
            if (length == 0) if at == seat else (length > 0):
                for count in range(min(FULL_ROW - length, view.hand.count(colour))):
                    yield Lay(colour, count + 1, at)
