"""What staff can do to a match. All but resuming work even if the game's rules are broken."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db import DatabaseError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec.structs import replace

from accounts.conduct.staff_log import log_staff_action
from accounts.models import User
from games.features.history.models import tally
from games.features.ratings.rebuilding import recount_soon
from games.matches.clocks.deadline import Deadline, Kind
from games.matches.clocks.plan_deadlines import keep_deadlines
from games.matches.models import EndedBy, Ending, Status
from games.matches.play.lifecycle import end_without_result
from games.matches.refusals import Conflict, Forbidden, Refused
from games.matches.store.editing import edit_even_if_broken, edit_match
from games.matches.store.guards import require_playing
from games.matches.store.loaded_match import LoadedMatch

CLOCKS = {Kind.TURN, Kind.GRACE, Kind.REMIND}


def pause(staff: User, match_id: str, reason: str) -> None:
    def hold(loaded: LoadedMatch) -> None:
        require_playing(loaded)
        loaded.match.paused = loaded.match.held = True
        # Planning the deadlines would do the following too, but it needs rules that work.
        loaded.match.stopped_at = loaded.match.stopped_at or loaded.now
        loaded.deadlines = [d for d in loaded.deadlines if d.cause.kind.is_play]
        for seat in loaded.seats:
            seat.end_turn()

    _intervene(staff, match_id, hold, gettext_noop("Paused a match"), reason)


def resume(staff: User, match_id: str, reason: str) -> None:
    try:
        with edit_match(match_id) as loaded:
            _require_rights(staff, loaded)
            if not loaded.match.held:
                raise Conflict(_("This match was not paused by staff."))
            loaded.match.held, loaded.match.paused = False, loaded.match.adjourned
            log_staff_action(
                staff, gettext_noop("Resumed a match"), match_key=match_id, detail=reason
            )
    except (DatabaseError, Refused):
        raise
    except Exception as error:
        raise Conflict(_("Its rules still fail: %r") % type(error).__name__) from error


def extend(staff: User, match_id: str, reason: str, more: timedelta) -> None:
    def add_time(loaded: LoadedMatch) -> None:
        if not any(deadline.cause.kind in CLOCKS for deadline in loaded.deadlines):
            raise Conflict(_("Nobody’s clock is running in this match."))
        later = [_extended(loaded, deadline, more) for deadline in loaded.deadlines]
        keep_deadlines(loaded, later)
        for seat in loaded.seats:
            if clock := loaded.clock_of(seat):
                seat.overdue_on, seat.turn_ends_at = "", seat.turn_since and clock.at

    minutes = more // timedelta(minutes=1)
    _intervene(staff, match_id, add_time, gettext_noop("Extended a clock"), reason, minutes=minutes)


def abort(staff: User, match_id: str, reason: str) -> None:
    def end(loaded: LoadedMatch) -> None:
        if loaded.match.is_over:
            raise Conflict(_("The match is over."))
        ending = Ending.CLOSED if loaded.match.status == Status.OPEN else Ending.ABORTED
        end_without_result(loaded, ending, EndedBy.STAFF)

    _intervene(staff, match_id, end, gettext_noop("Aborted a match"), reason)


def annul(staff: User, match_id: str, reason: str) -> None:
    """The record stays, but the match leaves every history and rating."""

    def take_out(loaded: LoadedMatch) -> None:
        match = loaded.match
        if match.annulled or match.started_at is None:
            raise Conflict(_("There is no result to annul."))
        if match.rated and match.status == Status.FINISHED:
            recount_soon()
        if not match.is_over:
            end_without_result(loaded, Ending.ABORTED, EndedBy.STAFF)
        tally(loaded.placings, times=-1)
        match.placings.all().delete()
        match.annulled, match.rated = True, False

    _intervene(staff, match_id, take_out, gettext_noop("Annulled a match"), reason)


def prove_again(staff: User, match_id: str, reason: str) -> None:
    """Try again to archive a match whose replay failed, for example after a fix to the rules."""

    def queue(loaded: LoadedMatch) -> None:
        loaded.match.awaits_archive |= bool(loaded.match.archive_fault)

    _intervene(staff, match_id, queue, gettext_noop("Had a match proved again"), reason)


def _intervene(
    staff: User,
    match_id: str,
    change: Callable[[LoadedMatch], None],
    action: str,
    reason: str,
    **facts: Any,
) -> None:
    def change_and_log(loaded: LoadedMatch) -> None:
        _require_rights(staff, loaded)
        change(loaded)
        log_staff_action(staff, action, match_key=match_id, detail=reason, **facts)

    edit_even_if_broken(match_id, change_and_log)


def _require_rights(staff: User, loaded: LoadedMatch) -> None:
    with_staff = User.objects.filter(pk__in=loaded.member_ids, is_staff=True).exists()
    if not staff.is_staff or (with_staff and not staff.is_superuser):
        raise Forbidden(_("Only an admin can do that to a match that staff take part in."))


def _extended(loaded: LoadedMatch, deadline: Deadline, more: timedelta) -> Deadline:
    """A grace period becomes a turn again, or the others could still call the stand-in at once."""
    if deadline.cause.kind == Kind.GRACE:
        turn = replace(deadline.cause, kind=Kind.TURN)
        deadline = Deadline(turn, deadline.at, loaded.match.turn_seconds or 0)
    return deadline.later_by(more) if deadline.cause.kind in CLOCKS else deadline
