"""Making a turn step by step on the web page, with undo until something is revealed."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.matches import hooks
from games.matches.models import Seat
from games.matches.play.draft import draft_of
from games.matches.refusals import Conflict
from games.matches.store.editing import changing
from games.matches.store.guards import moving_seat, too_late
from games.matches.store.loaded_match import Table


def take_step(table: Table, seat: Seat, move: str) -> None:
    """Add a move to the draft, with those that it forces. Any other move commits the draft."""
    game, position, draft = table.game, seat.position, draft_of(table, seat)
    if draft.grave:
        raise Conflict(_("Confirm your last step, or undo it."))
    state, step = game.apply(draft.state, position, move), [move]
    if not game.is_draft(game.view(draft.state, position), move):
        _commit(table, seat, move)
        return
    while forced := game.forced(game.view(state, position)):
        state = game.apply(state, position, forced)
        step.append(forced)
    _edit(seat, [*seat.draft, step])


def undo_step(match_id: str, user: User, prompt: str | None) -> None:
    with changing(match_id) as table:
        seat = _drafting_seat(table, user, prompt)
        _undo(table, seat, seat.draft[:-1])


def undo_turn(match_id: str, user: User, prompt: str | None) -> None:
    with changing(match_id) as table:
        seat = _drafting_seat(table, user, prompt)
        _undo(table, seat, [])


def confirm_step(match_id: str, user: User, prompt: str | None) -> None:
    with changing(match_id) as table:
        seat = _drafting_seat(table, user, prompt)
        if not draft_of(table, seat).grave:
            raise Conflict(_("There is nothing to confirm."))
        _commit(table, seat)


def _drafting_seat(table: Table, user: User, prompt: str | None) -> Seat:
    seat = moving_seat(table, user)
    if not seat.draft or prompt != draft_of(table, seat).prompt:
        raise too_late()
    return seat


def _undo(table: Table, seat: Seat, steps_left: list[list[str]]) -> None:
    for hook in hooks.before_undo:
        hook(table)
    _edit(seat, steps_left)


def _edit(seat: Seat, steps: list[list[str]]) -> None:
    seat.draft = steps
    seat.draft_edits += 1


def _commit(table: Table, seat: Seat, *last: str) -> None:
    for move in [*(move for step in seat.draft for move in step), *last]:
        table.apply(seat.position, move)
