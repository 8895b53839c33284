"""A hint: what a `strong` bot would do with this seat's View."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.actions.change import changing
from games.actions.guards import moving_seat, require_unguided, too_late
from games.actions.refusals import Conflict, Forbidden
from games.matches.advice import advice_for, gives_hints
from games.matches.draft import draft_of


def ask_for_hint(match_id: str, user: User, prompt: str | None) -> None:
    """This sets a deadline, at which the hint is given. Asking twice counts once."""
    with changing(match_id) as table:
        seat = moving_seat(table, user)
        require_unguided(table)
        if not gives_hints(table):
            raise Forbidden(_("There are no hints in a rated match or a race."))
        draft = draft_of(table, seat)
        if draft.prompt is None or draft.grave:
            raise Conflict(_("You have nothing to decide now."))
        if prompt != draft.prompt:
            raise too_late()
        if seat.hint_asked_on != prompt and not advice_for(table, seat, draft):
            seat.hint_asked_on = draft.prompt
            seat.hints_used += 1
