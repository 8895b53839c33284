"""A turn's clock over days: the reminder, the missed turn, and a live match that goes on so."""

from datetime import timedelta

from django.utils.translation import gettext as _

from accounts.models import User
from games.engine.bots import Plan
from games.matches import hooks
from games.matches.clocks.deadline import EARLY, MOST_MISSED_TURNS, Cause, Deadline, Kind
from games.matches.clocks.plan_deadlines import keep_deadlines
from games.matches.models import Seat, Speed
from games.matches.refusals import Conflict
from games.matches.store.editing import edit_match
from games.matches.store.guards import playing_seat
from games.matches.store.loaded_match import LoadedMatch

TURN_SECONDS_LATER = 3 * 24 * 3600
LONGEST_WARNING = timedelta(days=1)


def prepare_seats(loaded: LoadedMatch) -> None:
    if loaded.match.speed == Speed.ASYNC:
        for seat in loaded.seats:
            seat.delegates = bool(loaded.game.chore_label) and not seat.is_program
            seat.seen_version = loaded.match.log_length


def go_on_over_days(loaded: LoadedMatch) -> None:
    match = loaded.match
    match.speed, match.turn_seconds, match.paused = Speed.ASYNC, TURN_SECONDS_LATER, False
    loaded.deadlines, loaded.banked_clock, match.over_days_since = [], None, loaded.now
    for seat in loaded.seats:
        seat.misses_in_a_row, seat.timed_out_on, seat.absence = 0, "", ""
    for hook in hooks.match_begins:
        hook(loaded)


def set_reminders(loaded: LoadedMatch) -> None:
    """A turn gets a reminder in its last quarter, and another if time is added."""
    for seat in loaded.seats if loaded.match.speed == Speed.ASYNC else []:
        if (clock := loaded.clock_of(seat)) and not loaded.is_overdue(seat):
            at = clock.at - min(timedelta(seconds=clock.whole_seconds / 4), LONGEST_WARNING)
            at = max(at, seat.holiday_until or at)
            seat.reminded &= at <= loaded.now + EARLY
            if not seat.reminded:
                reminder = Deadline(Cause(Kind.REMIND, seat.position), at, 0)
                keep_deadlines(loaded, [*loaded.deadlines, reminder])


def remind(loaded: LoadedMatch, seat: Seat, plan: Plan) -> None:
    seat.reminded = True


def miss_turn(loaded: LoadedMatch, seat: Seat, plan: Plan = ()) -> None:
    """The stand-in takes this one turn."""
    seat.timed_out_on, seat.overdue_on = loaded.question(seat), ""
    seat.missed_turns += 1
    if seat.missed_turns >= MOST_MISSED_TURNS:
        seat.resign()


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
