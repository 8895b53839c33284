"""Pausing, coming back, resigning and aborting. These belong to the platform, not the rules."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.actions.change import changing
from games.actions.course import call_off, drop_pause_requests
from games.actions.guards import playing_seat
from games.actions.refusals import Conflict
from games.matches.models import Ending


def ask_for_pause(match_id: str, user: User) -> None:
    """The match pauses once everyone who is playing has asked."""
    with changing(match_id) as table:
        seat = playing_seat(table, user)
        seat.misses_in_a_row = 0 if seat.away else seat.misses_in_a_row
        seat.wants_pause = not table.match.paused


def play_on(match_id: str, user: User) -> None:
    """Withdraw consent to a pause, before or after it has begun."""
    with changing(match_id) as table:
        playing_seat(table, user)
        table.match.paused = False
        drop_pause_requests(table)


def come_back(match_id: str, user: User) -> None:
    with changing(match_id) as table:
        playing_seat(table, user).misses_in_a_row = 0


def toggle_delegation(match_id: str, user: User) -> None:
    with changing(match_id) as table:
        seat = playing_seat(table, user)
        seat.delegates = not seat.delegates


def resign(match_id: str, user: User) -> None:
    with changing(match_id) as table:
        playing_seat(table, user).resign()


def abort(match_id: str, user: User) -> None:
    with changing(match_id) as table:
        playing_seat(table, user)
        if not table.can_abort:
            raise Conflict(_("Everyone has moved, so it is too late to abort. You can resign."))
        call_off(table, Ending.ABORTED)
