"""An advised move in a player's words, and the cards and the row that it is about."""

from games.catalog.mana_mana.rules.cards import FULL_ROW
from games.catalog.mana_mana.rules.notation import Lay, Take, parse
from games.catalog.mana_mana.rules.view import View
from games.catalog.mana_mana.ui.picks import Card
from games.catalog.mana_mana.ui.words import colour_name
from games.matches.render.language import gettext as _
from games.matches.render.tables import PlayerTable
from games.matches.render.words import Advice


def advised_pick(table: PlayerTable) -> str:
    match parse(table.advice[0]) if table.advice else None:
        case Take(colour, count):
            return Card("display", colour, count).pick
        case Lay(colour, count):
            return Card("hand", colour, count).pick
    return ""


def advised_lay(table: PlayerTable) -> Lay | None:
    move = parse(table.advice[0]) if table.advice else None
    return move if isinstance(move, Lay) else None


def advice_in(table: PlayerTable) -> Advice:
    move, view = parse(table.advice[0]), table.view
    if not isinstance(move, Take | Lay):
        return Advice(_("Pass"), _("You can neither take nor lay."))
    words = {"count": move.count, "colour": colour_name(move.colour)}
    if isinstance(move, Take):
        return Advice(_("Take %(count)d %(colour)s") % words, _why_take(table, move))
    if move.at == view.seat:
        return Advice(_("Start a row with %(count)d %(colour)s") % words, _why_start(view, move))
    words["name"] = table.public.seats[move.at].name
    return Advice(_("Add %(count)d %(colour)s to %(name)s’s row") % words, _why_add(view, move))


def _why_take(table: PlayerTable, take: Take) -> str:
    view: View = table.view
    if view.turns_left is not None and view.turns_left <= len(view.seats):
        return _("It is your last turn, and laying would not help you.")
    held = view.hand.count(take.colour) + take.count
    lengths = {at: seat.rows.count(take.colour) for at, seat in enumerate(view.seats)}
    may_start = lengths.pop(view.seat or 0) == 0
    open_rows = {at: length for at, length in lengths.items() if 0 < length < FULL_ROW}
    if may_start and held >= FULL_ROW:
        return _(
            "You would hold a full row, which pays %(mana)d at once and %(mana)d at the end."
        ) % {"mana": view.payout[FULL_ROW]}
    if open_rows and not (may_start and held >= FULL_ROW / 2):
        at = max(open_rows, key=open_rows.__getitem__)
        return _("%(name)s’s row could then pay you %(mana)d Mana.") % {
            "name": table.public.seats[at].name,
            "mana": view.payout[min(open_rows[at] + held, FULL_ROW)],
        }
    if may_start and held > 1:
        return _("That makes %d towards a row of your own, which pays twice.") % held
    if may_start:
        return _("It is free, and you can still start a row of this colour.")
    return _("The others can’t have what you take, and a later row may need it.")


def _why_start(view: View, lay: Lay) -> str:
    if lay.count == FULL_ROW:
        return _(
            "A full row pays %(mana)d now and %(mana)d at the end, and nobody can add to it."
        ) % {"mana": view.payout[FULL_ROW]}
    if pay := view.payout[lay.count]:
        return _("It pays %d now, and at least as much again at the end.") % pay
    return _("It pays nothing yet, but all that others add counts for you at the end.")


def _why_add(view: View, lay: Lay) -> str:
    length = view.seats[lay.at].rows.count(lay.colour) + lay.count
    if length == FULL_ROW:
        return _("It pays you %d Mana, and closes the row to everyone else.") % view.payout[length]
    return _("You are paid for the whole row: %d Mana.") % view.payout[length]
