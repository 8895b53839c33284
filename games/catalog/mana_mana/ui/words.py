"""Moves and colours in a player's words."""

from itertools import takewhile

from django.utils.html import format_html
from django.utils.translation import gettext_noop
from msgspec import Struct

from games.catalog.mana_mana.rules.cards import Colour
from games.catalog.mana_mana.rules.state import Deed
from games.matches.render.language import gettext as _
from games.matches.render.roster import Roster
from games.matches.render.tables import PlayerTable

COLOUR_NAMES = {
    "red": gettext_noop("red"),
    "orange": gettext_noop("orange"),
    "yellow": gettext_noop("yellow"),
    "green": gettext_noop("green"),
    "blue": gettext_noop("blue"),
    "purple": gettext_noop("purple"),
}
MARK = '<svg class="mark {colour}" aria-hidden="true"><use href="#mana-mark-{colour}"/></svg>'


class Told(Struct, frozen=True, cache_hash=True):
    """`owner` is empty for a seat's own row."""

    deed: Deed
    name: str
    owner: str
    by_stand_in: bool

    @property
    def mana(self) -> int:
        return abs(self.deed.mana)


def tell(deed: Deed, roster: Roster) -> Told:
    owner = "" if deed.at is None or deed.at == deed.seat else roster.seats[deed.at].name
    return Told(deed, roster.seats[deed.seat].name, owner, deed.entry in roster.stand_in_entries)


def latest_told(table: PlayerTable) -> Told | None:
    return tell(table.view.recent[-1], table.public.roster) if table.view.recent else None


def mover_name(table: PlayerTable) -> str:
    return table.public.seats[int(table.view.to_move)].name


def colour_name(colour: Colour) -> str:
    return _(COLOUR_NAMES[colour])


def cards_in_words(colour: Colour, count: int) -> str:
    mark = format_html(MARK, colour=colour)
    return format_html('<span class="cards">{} {}{}</span>', count, mark, colour_name(colour))


def told_since(table: PlayerTable, position: int) -> list[Told]:
    """What the others have done since this seat's last move, the oldest first."""
    deeds = takewhile(lambda deed: deed.seat != position, reversed(table.view.recent))
    return [tell(deed, table.public.roster) for deed in deeds][::-1]
