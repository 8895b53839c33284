"""The rules that the tutorial skips, and when each comes up."""

from collections.abc import Iterator

from games.catalog.mana_mana.rules.view import View
from games.engine.text import gettext_noop
from games.engine.tutorial import Tips

TEXTS = {
    "starting-card": gettext_noop("At this table, everyone is dealt one card to start with."),
    "only-owner-starts": gettext_noop(
        "You can add to a rival’s row, but you can’t start one for them."
    ),
    "one-row-each": gettext_noop(
        "You get one row of each colour. More cards of that colour can go only on a rival’s row."
    ),
    "pass": gettext_noop(
        "Whoever can neither take nor lay must pass. If everyone passes in a row, the game ends."
    ),
}


def come_up(view: View) -> Iterator[str]:
    if view.starting_card and view.entries <= len(view.seats):
        yield "starting-card"
    if view.passes:
        yield "pass"
    if view.seat is None or view.seat != view.to_move:
        return
    rivals_rows = {
        colour for at, seat in enumerate(view.seats) if at != view.seat for colour in seat.rows
    }
    if rivals_rows and not rivals_rows.issuperset(view.hand):
        yield "only-owner-starts"
    if set(view.seats[view.seat].rows).intersection(view.hand):
        yield "one-row-each"


TIPS = Tips(TEXTS, come_up)
