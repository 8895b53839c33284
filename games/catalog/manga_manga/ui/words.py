"""The names of cards and discs, and deeds with the names of the players."""

from django.utils.translation import gettext_noop, pgettext
from msgspec import Struct

from games.catalog.manga_manga.rules.cards import COLOURS, DRAGON, SHIELD, WARRIOR, Card, Colour
from games.catalog.manga_manga.rules.deeds import Deed
from games.catalog.manga_manga.rules.view import View
from games.matches.render.language import gettext as _
from games.matches.render.roster import Roster

WARRIOR_NAMES = {
    "red": gettext_noop("Red Blade"),
    "orange": gettext_noop("Orange Samurai"),
    "yellow": gettext_noop("Yellow Fox"),
    "green": gettext_noop("Green Wanderer"),
    "blue": gettext_noop("Blue Fan"),
    "purple": gettext_noop("Purple Ninja"),
}
DISC_NAMES = {
    "1": gettext_noop("One sword"),
    "2": gettext_noop("Two swords"),
    "sword": gettext_noop("One sword"),
    "discard": gettext_noop("Discard"),
    "swap": gettext_noop("Swap"),
    "banish": gettext_noop("Banish"),
}
DEED_NAMES = {
    "play": gettext_noop("played"),
    "discard": gettext_noop("discarded"),
    "swap": gettext_noop("swapped"),
    "banish": gettext_noop("banished"),
    "win": gettext_noop("won"),
}


class Told(Struct, frozen=True, cache_hash=True):
    deed: Deed
    name: str
    forced: bool
    by_stand_in: bool

    @property
    def key(self) -> str:
        """One entry can cause several deeds, but no two of a kind for one seat, nor two plays.

        Every push lists the story's keys, so that of the commonest deed is short.
        """
        deed = self.deed
        return (
            f"{deed.entry}" if deed.kind == "play" else f"{deed.entry}-{deed.kind}-{deed.seat or 0}"
        )


def tell(deed: Deed, roster: Roster) -> Told:
    made = deed.kind not in {"win", "console", "deal"}
    return Told(
        deed,
        "" if deed.seat is None else roster.seats[deed.seat].name,
        forced=made and deed.entry in roster.forced_entries,
        by_stand_in=made and deed.entry in roster.stand_in_entries,
    )


def latest_deeds(view: View, roster: Roster) -> list[Told]:
    """What the log's last entry caused."""
    return [tell(deed, roster) for deed in view.recent if deed.entry == view.entries - 1]


def warrior(card: Card | None) -> Colour | None:
    return WARRIOR.get(card or DRAGON)


def shield(card: Card) -> Colour | None:
    return SHIELD.get(card)


def warrior_name(colour: Colour | None) -> str:
    return _(WARRIOR_NAMES[colour]) if colour else ""


def card_name(card: Card) -> str:
    if card == DRAGON:
        return _("Rainbow dragon")
    names = {"warrior": warrior_name(WARRIOR[card]), "shield": warrior_name(SHIELD[card])}
    return _("%(warrior)s, calling %(shield)s") % names


def disc_name(face: object) -> str:
    return _(DISC_NAMES[str(face)])


def deed_name(kind: str) -> str:
    return _(DEED_NAMES[kind])


def dragon_keys() -> list[tuple[Colour, str]]:
    # Translators: six different letters, for red, orange, yellow, green, blue and purple.
    return list(zip(COLOURS, pgettext("keys", "ROYGBP"), strict=True))
