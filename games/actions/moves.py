"""A person's move."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.actions.change import changing
from games.actions.guards import own_seat, require_playing
from games.actions.refusals import Conflict, Illegal, Stale
from games.engine.errors import Common, RefusedMove
from games.matches.models import Seat
from games.matches.table import Table


def play_move(match_id: str, user: User, move: str, prompt: str | None) -> Table:
    """Store a move, if `prompt` names the question that this seat is being asked."""
    with changing(match_id) as table:
        seat = own_seat(table, user)
        if table.match.is_over:
            raise Stale(_("The match is over."))
        require_playing(table)
        if table.match.paused:
            raise Conflict(_("The match is paused."))
        _require_prompt(table, seat, prompt)
        try:
            table.apply(seat.position, " ".join(move.lower().split()))
        except RefusedMove as refusal:
            raise Illegal(_(refusal.reason.value)) from None
        seat.misses_in_a_row = 0
    return table


def _require_prompt(table: Table, seat: Seat, prompt: str | None) -> None:
    asked = table.prompt(seat.position)
    if asked is None and (not prompt or prompt in map(table.prompt, table.turn.seats)):
        raise Illegal(_(Common.OUT_OF_TURN.value))
    if prompt != asked:
        raise Stale(_("That move came too late: the table has moved on."))
