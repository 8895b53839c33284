"""Giving another player more time, or letting the stand-in move when their time is up."""

from datetime import timedelta

from django.utils.translation import gettext as _

from accounts.models import User
from games.matches.clocks.deadline import MOST_MISSED_TURNS, BankedClock, time_given
from games.matches.models import Seat
from games.matches.refusals import Conflict
from games.matches.store.editing import edit_match
from games.matches.store.guards import playing_seat
from games.matches.store.loaded_match import LoadedMatch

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


def call_stand_in(match_id: str, user: User) -> None:
    with edit_match(match_id) as loaded:
        caller = playing_seat(loaded, user)
        late = [seat for seat in loaded.seats if seat is not caller and loaded.is_overdue(seat)]
        if not late or loaded.match.paused:
            raise Conflict(_("Nobody’s time is up."))
        if any(map(loaded.holiday_of, late)):
            raise Conflict(_("The stand-in doesn’t move for someone on holiday."))
        for seat in late:
            miss_turn(loaded, seat)


def miss_turn(loaded: LoadedMatch, seat: Seat) -> None:
    """The stand-in takes this one turn of a match over days."""
    seat.timed_out_on, seat.overdue_on = loaded.question(seat), ""
    seat.missed_turns += 1
    if seat.missed_turns >= MOST_MISSED_TURNS:
        seat.resign()
