"""What staff can do to a match. Only resuming asks anything of the rules, which may be broken."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from django.db import DatabaseError, transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec.structs import replace

from accounts.conduct.staff_log import log_deed
from accounts.models import User
from games.features.history.models import tally
from games.features.lobby.public_lists import lobby_entry
from games.features.ratings.rebuilding import recount_soon
from games.matches.clocks.deadline import Deadline, Kind
from games.matches.clocks.plan_deadlines import ticking
from games.matches.models import EndedBy, Ending, Status
from games.matches.play.lifecycle import call_off
from games.matches.refusals import Conflict, Forbidden
from games.matches.render.player_table import wanted_frames
from games.matches.render.push import push_table
from games.matches.store.editing import store
from games.matches.store.finding import find_table
from games.matches.store.guards import require_playing
from games.matches.store.loaded_match import Table

CLOCKS = {Kind.TURN, Kind.GRACE, Kind.REMIND}


def pause(staff: User, match_id: str, reason: str) -> None:
    with _intervening(staff, match_id, gettext_noop("Paused a match"), reason) as table:
        require_playing(table)
        match = table.match
        match.paused = match.held = True
        match.stopped_at = match.stopped_at or table.now
        table.set_deadlines([d for d in table.deadlines if d.cause.kind.is_play], None)
        for seat in table.seats:
            seat.end_turn()
        _store_as_it_is(table)


def resume(staff: User, match_id: str, reason: str) -> None:
    with _intervening(staff, match_id, gettext_noop("Resumed a match"), reason) as table:
        if not table.match.held:
            raise Conflict(_("This match was not paused by staff."))
        table.match.held, table.match.paused = False, table.match.adjourned
        try:
            store(table, lobby_entry(table))
        except DatabaseError:
            raise
        except Exception as error:
            raise Conflict(_("Its rules still fail: %r") % type(error).__name__) from error


def extend(staff: User, match_id: str, reason: str, more: timedelta) -> None:
    deed = gettext_noop("Extended a clock")
    with _intervening(staff, match_id, deed, reason, minutes=more // timedelta(minutes=1)) as table:
        if not any(deadline.cause.kind in CLOCKS for deadline in table.deadlines):
            raise Conflict(_("Nobody’s clock is running in this match."))
        later = [_extended(table, deadline, more) for deadline in table.deadlines]
        table.set_deadlines(later, min((d.at for d in ticking(table, later)), default=None))
        for seat in table.seats:
            if clock := table.clock_of(seat):
                seat.overdue_on, seat.turn_ends_at = "", seat.turn_since and clock.at
        _store_as_it_is(table)


def abort(staff: User, match_id: str, reason: str) -> None:
    with _intervening(staff, match_id, gettext_noop("Aborted a match"), reason) as table:
        if table.match.is_over:
            raise Conflict(_("The match is over."))
        in_lobby = lobby_entry(table)
        ending = Ending.CLOSED if table.match.status == Status.OPEN else Ending.ABORTED
        call_off(table, ending, EndedBy.STAFF)
        store(table, in_lobby)


def annul(staff: User, match_id: str, reason: str) -> None:
    """The record stays, but the match leaves every history and rating."""
    with _intervening(staff, match_id, gettext_noop("Annulled a match"), reason) as table:
        match = table.match
        if match.annulled or match.started_at is None:
            raise Conflict(_("There is no result to annul."))
        in_lobby, counted = lobby_entry(table), match.rated and match.status == Status.FINISHED
        if not match.is_over:
            call_off(table, Ending.ABORTED, EndedBy.STAFF)
        tally(table.placings, times=-1)
        match.placings.all().delete()
        match.annulled, match.rated = True, False
        store(table, in_lobby)
        if counted:
            recount_soon()


def prove_again(staff: User, match_id: str, reason: str) -> None:
    """For a match that failed its proof, as after a fix to the rules."""
    with _intervening(staff, match_id, gettext_noop("Had a match proved again"), reason) as table:
        table.match.awaits_archive |= bool(table.match.archive_fault)
        store(table)


@contextmanager
def _intervening(
    staff: User, match_id: str, deed: str, detail: str, **facts: Any
) -> Iterator[Table]:
    with transaction.atomic():
        table = find_table(match_id, lock=True)
        with_staff = User.objects.filter(pk__in=table.member_ids, is_staff=True).exists()
        if not staff.is_staff or (with_staff and not staff.is_superuser):
            raise Forbidden(_("Only an admin can do that to a match that staff take part in."))
        yield table
        log_deed(staff, deed, match_key=match_id, detail=detail, **facts)


def _extended(table: Table, deadline: Deadline, more: timedelta) -> Deadline:
    """A grace becomes a turn again, or the others could still call the stand-in at once."""
    if deadline.cause.kind == Kind.GRACE:
        turn = replace(deadline.cause, kind=Kind.TURN)
        deadline = Deadline(turn, deadline.at, table.match.turn_seconds or 0)
    return deadline.later_by(more) if deadline.cause.kind in CLOCKS else deadline


def _store_as_it_is(table: Table) -> None:
    table.save()
    transaction.on_commit(lambda: push_table(table.match.id, wanted_frames(table)), robust=True)
