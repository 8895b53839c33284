"""Pausing, coming back, resigning and aborting. These belong to the platform, not the rules."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.matches.models import MISSES_UNTIL_AWAY, EndedBy, Ending, Proposal, Seat, Speed
from games.matches.play.lifecycle import call_off
from games.matches.play.votes import drop_proposals
from games.matches.refusals import Conflict
from games.matches.store.editing import changing
from games.matches.store.guards import playing_seat, require_unguided, seat_with_id
from games.matches.store.loaded_match import Table


def ask_for_pause(match_id: str, user: User) -> None:
    """The match pauses once everyone who is there has asked."""
    with changing(match_id) as table:
        seat = _present_seat(table, user)
        if not table.match.paused:
            seat.proposal = Proposal.PAUSE


def ask_to_finish_later(match_id: str, user: User) -> None:
    """Once everyone has asked, the match goes on over days, or a race waits until all are back."""
    with changing(match_id) as table:
        seat = _present_seat(table, user)
        if table.match.speed == Speed.LIVE and not table.match.adjourned:
            seat.proposal = Proposal.LATER


def withdraw_proposal(match_id: str, user: User) -> None:
    with changing(match_id) as table:
        playing_seat(table, user).proposal = ""


def refuse_proposal(match_id: str, user: User) -> None:
    with changing(match_id) as table:
        playing_seat(table, user)
        if not table.match.adjourned:
            drop_proposals(table)


def play_on(match_id: str, user: User) -> None:
    """End a pause. An adjourned race needs this from everyone."""
    with changing(match_id) as table:
        seat = _present_seat(table, user)
        if table.match.adjourned:
            seat.proposal = Proposal.RESUME
        else:
            table.match.paused = False
            drop_proposals(table)


def hand_over(match_id: str, user: User, seat_id: str) -> None:
    """The stand-in keeps an absent person's seat until they are back. Asking twice is no error."""
    with changing(match_id) as table:
        _present_seat(table, user)
        seat = seat_with_id(table, seat_id)
        if table.can_be_handed_over(seat):
            seat.misses_in_a_row, seat.timed_out_on, seat.proposal = MISSES_UNTIL_AWAY, "", ""
        elif not seat.away:
            raise Conflict(_("%s is still at the table.") % seat.shown_name)


def come_back(match_id: str, user: User, *, program: bool = False) -> None:
    with changing(match_id) as table:
        playing_seat(table, user, program=program).misses_in_a_row = 0


def toggle_delegation(match_id: str, user: User) -> None:
    with changing(match_id) as table:
        seat = playing_seat(table, user)
        seat.delegates = not seat.delegates


def resign(match_id: str, user: User, *, program: bool = False) -> None:
    with changing(match_id) as table:
        playing_seat(table, user, program=program).resign()


def abort(match_id: str, user: User, *, program: bool = False) -> None:
    with changing(match_id) as table:
        seat = playing_seat(table, user, program=program)
        if not table.can_abort:
            raise Conflict(_("Everyone has moved, so it is too late to abort. You can resign."))
        others = (other for other in table.seats if other is not seat)
        held_up = any(s.absence or not s.played_by_person or table.is_overdue(s) for s in others)
        seat.aborted, seat.abort_counts = True, table.match.rated and not held_up
        call_off(table, Ending.ABORTED, EndedBy.PLAYER)


def _present_seat(table: Table, user: User) -> Seat:
    seat = playing_seat(table, user)
    require_unguided(table)
    seat.misses_in_a_row = 0 if seat.away else seat.misses_in_a_row
    return seat
