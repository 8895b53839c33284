"""Pausing, coming back, resigning and aborting, which work the same in every game."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.matches.models import MISSES_UNTIL_AWAY, EndedBy, Ending, Proposal, Seat, Speed
from games.matches.play.lifecycle import end_without_result
from games.matches.play.votes import drop_proposals
from games.matches.refusals import Conflict
from games.matches.store.editing import edit_match
from games.matches.store.guards import playing_seat, require_real_match, seat_with_id
from games.matches.store.loaded_match import LoadedMatch


def ask_for_pause(match_id: str, user: User) -> None:
    """The match pauses once everyone who is there has asked."""
    with edit_match(match_id) as loaded:
        seat = _present_seat(loaded, user)
        if not loaded.match.paused:
            seat.proposal = Proposal.PAUSE


def ask_to_finish_later(match_id: str, user: User) -> None:
    """Once everyone has asked, the match goes on over days, or a race waits until all are back."""
    with edit_match(match_id) as loaded:
        seat = _present_seat(loaded, user)
        if loaded.match.speed == Speed.LIVE and not loaded.match.adjourned:
            seat.proposal = Proposal.LATER


def withdraw_proposal(match_id: str, user: User) -> None:
    with edit_match(match_id) as loaded:
        playing_seat(loaded, user).proposal = ""


def refuse_proposal(match_id: str, user: User) -> None:
    with edit_match(match_id) as loaded:
        playing_seat(loaded, user)
        if not loaded.match.adjourned:
            drop_proposals(loaded)


def play_on(match_id: str, user: User) -> None:
    """End a pause. An adjourned race needs this from everyone."""
    with edit_match(match_id) as loaded:
        seat = _present_seat(loaded, user)
        if loaded.match.adjourned:
            seat.proposal = Proposal.RESUME
        else:
            loaded.match.paused = False
            drop_proposals(loaded)


def hand_over(match_id: str, user: User, seat_id: str) -> None:
    """The stand-in keeps an absent person's seat until they are back. Asking twice is no error."""
    with edit_match(match_id) as loaded:
        _present_seat(loaded, user)
        seat = seat_with_id(loaded, seat_id)
        if loaded.can_be_handed_over(seat):
            seat.misses_in_a_row, seat.timed_out_on, seat.proposal = MISSES_UNTIL_AWAY, "", ""
        elif not seat.away:
            raise Conflict(_("%s is still at the table.") % seat.shown_name)


def come_back(match_id: str, user: User, *, program: bool = False) -> None:
    with edit_match(match_id) as loaded:
        playing_seat(loaded, user, program=program).misses_in_a_row = 0


def toggle_delegation(match_id: str, user: User) -> None:
    with edit_match(match_id) as loaded:
        seat = playing_seat(loaded, user)
        seat.delegates = not seat.delegates


def resign(match_id: str, user: User, *, program: bool = False) -> None:
    with edit_match(match_id) as loaded:
        playing_seat(loaded, user, program=program).resign()


def abort(match_id: str, user: User, *, program: bool = False) -> None:
    with edit_match(match_id) as loaded:
        seat = playing_seat(loaded, user, program=program)
        if loaded.match.in_event:
            raise Conflict(_("A match of an event can’t be aborted. You can resign."))
        if not loaded.can_abort:
            raise Conflict(_("Everyone has moved, so it is too late to abort. You can resign."))
        others = (other for other in loaded.seats if other is not seat)
        held_up = any(s.absence or not s.played_by_person or loaded.is_overdue(s) for s in others)
        seat.aborted, seat.abort_counts = True, loaded.match.rated and not held_up
        end_without_result(loaded, Ending.ABORTED, EndedBy.PLAYER)


def _present_seat(loaded: LoadedMatch, user: User) -> Seat:
    seat = playing_seat(loaded, user)
    require_real_match(loaded)
    if seat.away:
        seat.misses_in_a_row = 0
    return seat
