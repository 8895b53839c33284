"""An advised move in a player's words."""

from games.catalog.manga_manga.rules.cards import DRAGON, SHIELD
from games.catalog.manga_manga.rules.notation import Disc, Play, parse
from games.catalog.manga_manga.ui.words import disc_name, warrior_name
from games.matches.render.language import gettext as _
from games.matches.render.tables import PlayerTable
from games.matches.render.words import Advice


def advice_in(table: PlayerTable) -> Advice:
    match parse(table.advice[0]):
        case Play(card, named) if card == DRAGON:
            title = _("Play the dragon, calling %s") % warrior_name(named)
            return Advice(title, _("That call gives you the best hope of playing again soon."))
        case Play(card):
            title = _("Play the card that calls %s") % warrior_name(SHIELD[card])
            if DRAGON in table.view.hand:
                return Advice(title, _("It saves your dragon, which always fits."))
            return Advice(title, _("That call gives you the best hope of playing again soon."))
        case Disc("banish"):
            return Advice(
                disc_name("banish"), _("It costs you nothing, and may cost the others a dragon.")
            )
        case Disc("discard"):
            return Advice(_("Discard the marked card"), _("That is one card fewer to get rid of."))
        case Disc():
            return Advice(_("Swap the marked cards"), _("A hand of many colours fits more calls."))
        case "draw":
            return Advice(_("Draw"), _("No card of yours fits."))
    return Advice(_("Press Done"), _("No disc would make this hand better."))


def advised_slots(table: PlayerTable) -> set[int]:
    match parse(table.advice[0]) if table.advice else None:
        case Play(card):
            wanted = [card]
        case Disc(_kind, cards):
            wanted = list(cards)
        case _:
            wanted = []
    slots = set()
    for number, held in enumerate(table.view.hand):
        if held in wanted:
            wanted.remove(held)
            slots.add(number)
    return slots
