"""Making a turn step by step on the web page, with undo until something is revealed."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.matches import hooks
from games.matches.models import Seat
from games.matches.play.draft import draft_of
from games.matches.refusals import Conflict
from games.matches.store.editing import edit_match
from games.matches.store.guards import moving_seat, too_late
from games.matches.store.loaded_match import LoadedMatch


def take_step(loaded: LoadedMatch, seat: Seat, move: str) -> None:
    """Add a move and those that it forces to the draft, or commit all if it can't be undone."""
    game, position, draft = loaded.game, seat.position, draft_of(loaded, seat)
    if draft.grave:
        raise Conflict(_("Confirm your last step, or undo it."))
    state, step = game.apply(draft.state, position, move), [move]
    if not game.is_draft(game.view(draft.state, position), move):
        _commit(loaded, seat, move)
        return
    while forced := game.forced(game.view(state, position)):
        state = game.apply(state, position, forced)
        step.append(forced)
    _edit(seat, [*seat.draft, step])


def undo_step(match_id: str, user: User, prompt: str | None, position: int | None = None) -> None:
    with edit_match(match_id) as loaded:
        seat = _drafting_seat(loaded, user, prompt, position)
        _undo(loaded, seat, seat.draft[:-1])


def undo_turn(match_id: str, user: User, prompt: str | None, position: int | None = None) -> None:
    with edit_match(match_id) as loaded:
        seat = _drafting_seat(loaded, user, prompt, position)
        _undo(loaded, seat, [])


def confirm_step(
    match_id: str, user: User, prompt: str | None, position: int | None = None
) -> None:
    with edit_match(match_id) as loaded:
        seat = _drafting_seat(loaded, user, prompt, position)
        if not draft_of(loaded, seat).grave:
            raise Conflict(_("There is nothing to confirm."))
        _commit(loaded, seat)


def _drafting_seat(
    loaded: LoadedMatch, user: User, prompt: str | None, position: int | None
) -> Seat:
    seat = moving_seat(loaded, user, position)
    if not seat.draft or prompt != draft_of(loaded, seat).prompt:
        raise too_late()
    return seat


def _undo(loaded: LoadedMatch, seat: Seat, steps_left: list[list[str]]) -> None:
    for hook in hooks.before_undo:
        hook(loaded)
    _edit(seat, steps_left)


def _edit(seat: Seat, steps: list[list[str]]) -> None:
    seat.draft = steps
    seat.draft_edits += 1


def _commit(loaded: LoadedMatch, seat: Seat, *last: str) -> None:
    for move in [*(move for step in seat.draft for move in step), *last]:
        loaded.apply(seat.position, move)
