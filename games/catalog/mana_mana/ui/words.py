"""Moves, told with names."""

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec import Struct

from games.catalog.mana_mana.rules.cards import Colour
from games.catalog.mana_mana.rules.state import Deed
from games.matches.render.tables import Cast, Frame

COLOUR_NAMES = {
    "red": gettext_noop("red"),
    "orange": gettext_noop("orange"),
    "yellow": gettext_noop("yellow"),
    "green": gettext_noop("green"),
    "blue": gettext_noop("blue"),
    "purple": gettext_noop("purple"),
}
MARK = '<svg class="mark {colour}" {label}><use href="#mana-mark-{colour}"/></svg>'


class Told(Struct, frozen=True):
    """`owner` is empty for a seat's own row."""

    deed: Deed
    name: str
    owner: str
    by_stand_in: bool

    @property
    def mana(self) -> int:
        return abs(self.deed.mana)


def tell(deed: Deed, cast: Cast) -> Told:
    owner = "" if deed.at is None or deed.at == deed.seat else cast.chairs[deed.at].name
    return Told(deed, cast.chairs[deed.seat].name, owner, deed.entry in cast.stand_in_entries)


def latest_told(frame: Frame) -> Told | None:
    return tell(frame.view.recent[-1], frame.scene.cast) if frame.view.recent else None


def mover_name(frame: Frame) -> str:
    return frame.scene.chairs[int(frame.view.to_move)].name


def colour_name(colour: Colour) -> str:
    return _(COLOUR_NAMES[colour])


def cards_in_words(deed: Deed) -> str:
    if deed.colour is None:
        return ""
    mark = format_html(MARK, colour=deed.colour, label=SafeString('aria-hidden="true"'))
    return format_html(
        '<span class="cards">{} {}{}</span>', deed.count, mark, colour_name(deed.colour)
    )


def cards_as_mark(deed: Deed) -> str:
    assert deed.colour is not None
    label = format_html('role="img" aria-label="{}"', colour_name(deed.colour))
    return format_html("{}" + MARK, deed.count, colour=deed.colour, label=label)
