"""What a screen reader is told of the things on the table, and the keys that pick them."""

from django.utils.translation import pgettext

from games.catalog.mana_mana.rules.cards import COLOURS, Cards, Colour
from games.catalog.mana_mana.ui.layout import Row
from games.catalog.mana_mana.ui.picks import Offer
from games.catalog.mana_mana.ui.words import colour_name
from games.matches.render.language import gettext as _
from games.matches.render.language import ngettext


def counted(cards: Cards) -> str:
    counts = {colour: cards.count(colour) for colour in cards}
    return ", ".join(f"{count} {colour_name(colour)}" for colour, count in counts.items())


def row_in_words(row: Row) -> str:
    if row.closed:
        text = _("Closed row of %(cards)s, pays %(mana)d Mana")
    else:
        text = _("Row of %(cards)s, pays %(mana)d Mana")
    return text % {"cards": counted((row.colour,) * row.length), "mana": row.pays}


def offer_in_words(offer: Offer) -> str:
    if offer.owner:
        text = ngettext(
            "Add %(cards)s to %(owner)s’s row of %(length)d card and get %(mana)d Mana",
            "Add %(cards)s to %(owner)s’s row of %(length)d cards and get %(mana)d Mana",
            offer.length,
        )
    elif offer.at is not None:
        text = _("Start a row of %(cards)s and get %(mana)d Mana")
    else:
        text = _("Take %(cards)s for %(mana)d Mana") if offer.mana else _("Take %(cards)s for free")
    cards = counted((offer.colour,) * offer.count)
    return text % {"cards": cards, "owner": offer.owner, "length": offer.length, "mana": offer.mana}


def colour_keys() -> list[tuple[Colour, str]]:
    # Translators: six different letters, for red, orange, yellow, green, blue and purple.
    return list(zip(COLOURS, pgettext("keys", "ROYGBP"), strict=True))
