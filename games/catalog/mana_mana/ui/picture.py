"""Where the cards lie in a table's small picture, which is 240 by 180."""

from games.catalog.mana_mana.rules.cards import COLOURS, Colour
from games.catalog.mana_mana.rules.view import View

Placed = list[tuple[int, Colour]]


def display_in_picture(view: View) -> Placed:
    return [(7 + 46 * number, colour) for number, colour in enumerate(view.display)]


def rows_in_picture(view: View) -> list[tuple[int, Placed]]:
    """A line for each seat, with its rows fanned out."""
    step = 104 // len(view.seats)
    return [
        (
            75 + step * position,
            [
                (10 + 37 * column + 4 * number, colour)
                for column, colour in enumerate(COLOURS)
                for number in range(seat.rows.count(colour))
            ],
        )
        for position, seat in enumerate(view.seats)
    ]
