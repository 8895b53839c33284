"""Giving another player more time."""

from datetime import timedelta

from django.utils.translation import gettext as _

from accounts.models import User
from games.matches.clocks.deadline import BankedClock, time_given
from games.matches.refusals import Conflict
from games.matches.store.editing import edit_match
from games.matches.store.guards import playing_seat

MOST_TURNS_ON_A_CLOCK = 3


def give_time(match_id: str, user: User) -> None:
    """Add time to the clock of whoever is to move, even if it has already run out."""
    with edit_match(match_id) as loaded:
        giver, match = playing_seat(loaded, user), loaded.match
        clocks = [
            (s, clock) for s in loaded.seats if s is not giver and (clock := loaded.clock_of(s))
        ]
        if not (clocks and match.turn_seconds):
            raise Conflict(_("Nobody else’s clock is running."))
        more = timedelta(seconds=time_given(match.turn_seconds))
        for seat, clock in clocks:
            left = clock.at - loaded.clock_counts_from(seat)
            if loaded.is_overdue(seat):
                loaded.banked_clock = BankedClock(
                    seat.position, seat.overdue_on, more.total_seconds()
                )
                seat.overdue_on = ""
            elif left + more <= timedelta(seconds=MOST_TURNS_ON_A_CLOCK * match.turn_seconds):
                loaded.put_off(clock, more)
            else:
                raise Conflict(_("That clock holds as much time as it can."))
