"""Pausing, coming back, resigning and aborting, which work the same in every game."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.matches.models import MISSES_UNTIL_AWAY, EndedBy, Ending, Proposal, Speed
from games.matches.play.lifecycle import end_without_result
from games.matches.play.votes import drop_proposals
from games.matches.refusals import Conflict
from games.matches.store.editing import edit_match
from games.matches.store.guards import playing_seat, require_real_match, seat_with_id
from games.matches.store.loaded_match import LoadedMatch


def ask_for_pause(match_id: str, user: User) -> None:
    """The match pauses once everyone who is there has asked."""
    with edit_match(match_id) as loaded:
        _note_presence(loaded, user)
        if not loaded.match.paused:
            _vote(loaded, user, Proposal.PAUSE)


def ask_to_finish_later(match_id: str, user: User) -> None:
    """Once everyone has asked, the match goes on over days, or a race waits until all are back."""
    with edit_match(match_id) as loaded:
        _note_presence(loaded, user)
        if loaded.match.daily_on:
            raise Conflict(
                _("A daily deal has no clock. You can leave, and come back within a day.")
            )
        if loaded.match.speed == Speed.LIVE and not loaded.match.adjourned:
            _vote(loaded, user, Proposal.LATER)


def withdraw_proposal(match_id: str, user: User) -> None:
    with edit_match(match_id) as loaded:
        playing_seat(loaded, user)
        _vote(loaded, user, "")


def refuse_proposal(match_id: str, user: User) -> None:
    with edit_match(match_id) as loaded:
        playing_seat(loaded, user)
        if not loaded.match.adjourned:
            drop_proposals(loaded)


def play_on(match_id: str, user: User) -> None:
    """End a pause. An adjourned race needs this from everyone."""
    with edit_match(match_id) as loaded:
        _note_presence(loaded, user)
        if loaded.match.adjourned:
            _vote(loaded, user, Proposal.RESUME)
        else:
            loaded.match.paused = False
            drop_proposals(loaded)


def hand_over(match_id: str, user: User, seat_id: str) -> None:
    """The stand-in keeps an absent person's seat until they are back. Asking twice is no error."""
    with edit_match(match_id) as loaded:
        _note_presence(loaded, user)
        seat = seat_with_id(loaded, seat_id)
        if loaded.can_be_handed_over(seat):
            seat.misses_in_a_row, seat.timed_out_on, seat.proposal = MISSES_UNTIL_AWAY, "", ""
        elif not seat.away:
            raise Conflict(_("%s is still at the table.") % seat.shown_name)


def come_back(match_id: str, user: User, *, program: bool = False) -> None:
    with edit_match(match_id) as loaded:
        playing_seat(loaded, user, program=program)
        for seat in loaded.seats_of(user.pk):
            seat.misses_in_a_row = 0


def toggle_delegation(match_id: str, user: User) -> None:
    with edit_match(match_id) as loaded:
        delegates = not playing_seat(loaded, user).delegates
        for seat in loaded.seats_of(user.pk):
            seat.delegates = delegates


def resign(match_id: str, user: User, *, program: bool = False) -> None:
    with edit_match(match_id) as loaded:
        playing_seat(loaded, user, program=program).resign()


def resign_seat(match_id: str, user: User, seat_id: str) -> None:
    with edit_match(match_id) as loaded:
        playing_seat(loaded, user, seat_with_id(loaded, seat_id).position).resign()


def abort(match_id: str, user: User, *, program: bool = False) -> None:
    with edit_match(match_id) as loaded:
        seat = playing_seat(loaded, user, program=program)
        if loaded.match.in_event:
            raise Conflict(_("A match of an event can’t be aborted. You can resign."))
        if loaded.match.daily_on:
            raise Conflict(_("You have one try at a daily deal, so it can’t be aborted."))
        if not loaded.can_abort:
            raise Conflict(_("Everyone has moved, so it is too late to abort. You can resign."))
        others = (other for other in loaded.seats if other is not seat)
        held_up = any(s.absence or not s.played_by_person or loaded.is_overdue(s) for s in others)
        seat.aborted, seat.abort_counts = True, loaded.match.rated and not held_up
        end_without_result(loaded, Ending.ABORTED, EndedBy.PLAYER)


def _note_presence(loaded: LoadedMatch, user: User) -> None:
    playing_seat(loaded, user)
    require_real_match(loaded)
    for seat in loaded.seats_of(user.pk):
        if seat.away:
            seat.misses_in_a_row = 0


def _vote(loaded: LoadedMatch, user: User, proposal: str) -> None:
    """People who share a device settle it among themselves, and vote as one."""
    for seat in loaded.people:
        if seat.controller_id == user.pk:
            seat.proposal = proposal
