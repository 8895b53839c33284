"""A person's move."""

from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.engine.errors import Common, RefusedMove
from games.matches import hooks
from games.matches.models import Seat, Speed
from games.matches.play.claims import make_claim, refuse_if_beaten
from games.matches.play.draft import draft_of
from games.matches.play.drafting import take_step
from games.matches.refusals import Illegal
from games.matches.store.editing import changing
from games.matches.store.guards import moving_seat, require_unguided, require_unrated, too_late
from games.matches.store.loaded_match import Table


def play_move(
    match_id: str,
    user: User,
    move: str,
    prompt: str | None,
    *,
    drafting: bool = False,
    program: bool = False,
    arrived_at: datetime | None = None,
) -> Table:
    """Store a move, if `prompt` names the question that this seat is being asked.

    In a race it may be stored as a claim, on which `claims` gives the verdict a moment later.
    """
    move, arrived_at, penalised = " ".join(move.lower().split()), arrived_at or timezone.now(), None
    with changing(match_id) as table:
        seat = moving_seat(table, user)
        if program:
            require_unrated(table)
            require_unguided(table)
            seat.is_program = True
        asked = draft_of(table, seat).prompt if drafting else table.prompt(seat.position)
        if asked is None or prompt != asked:
            _refuse_prompt(table, seat, asked, prompt, arrived_at)
        seat.misses_in_a_row = seat.missed_turns = 0
        try:
            for check in hooks.check_move:
                check(table, move)
            if table.match.racing and table.game.contested(move) and not hooks.is_scripted(table):
                penalised = make_claim(table, seat, move, arrived_at)
            elif drafting:
                take_step(table, seat, move)
            else:
                table.apply(seat.position, move)
        except RefusedMove as refusal:
            raise Illegal(_(refusal.reason.value)) from None
        if table.match.speed == Speed.ASYNC:
            seat.seen_version = table.match.log_length
    if penalised:
        raise penalised
    return table


def _refuse_prompt(
    table: Table, seat: Seat, asked: str | None, prompt: str | None, arrived_at: datetime
) -> None:
    if asked is None and (not prompt or prompt in map(table.prompt, table.turn.seats)):
        raise Illegal(_(Common.OUT_OF_TURN.value))
    refuse_if_beaten(table, seat, prompt, arrived_at)
    raise too_late()
