"""The curtain, which keeps a hand on the server until its player has the device."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.engine.bots import Plan
from games.matches.models import Curtain, Seat
from games.matches.refusals import Stale
from games.matches.store.editing import edit_match
from games.matches.store.guards import moving_seat, seat_with_id
from games.matches.store.loaded_match import LoadedMatch


def lift_curtain(match_id: str, user: User, seat_id: str) -> None:
    with edit_match(match_id) as loaded:
        seat = moving_seat(loaded, user, seat_with_id(loaded, seat_id).position)
        if not has_turn(loaded, seat):
            raise Stale(_("It is no longer %(name)s’s turn.") % {"name": seat.shown_name})
        seat.curtain, seat.misses_in_a_row = seat.curtain and Curtain.UP, 0


def tend_curtains(loaded: LoadedMatch) -> None:
    """A curtain falls when its player's turn ends, and when the device's last page closes."""
    if not loaded.has_companions or loaded.game.is_race(loaded.match.options):
        return
    people = loaded.people
    for seat in people:
        is_shared = sum(other.controller_id == seat.controller_id for other in people) > 1
        if seat.open_hand or not is_shared:
            seat.curtain = ""
        elif not (seat.curtain and has_turn(loaded, seat)):
            seat.curtain = Curtain.PASSING
        elif seat.curtain == Curtain.UP and _has_just_left(seat):
            seat.curtain = Curtain.DOWN


def start_clock(loaded: LoadedMatch, seat: Seat, plan: Plan) -> None:
    seat.curtain = Curtain.DOWN


def lower_for_new_page(loaded: LoadedMatch, user: User) -> LoadedMatch:
    """Anyone may have pressed Reload. Without scripts every step is a new page, so it stays up."""
    if not any(s.curtain == Curtain.UP and s.connected for s in loaded.seats_of(user.pk)):
        return loaded
    with edit_match(loaded.match.id) as loaded:
        for seat in loaded.seats_of(user.pk):
            if seat.curtain == Curtain.UP:
                seat.curtain = Curtain.DOWN
    return loaded


def has_turn(loaded: LoadedMatch, seat: Seat) -> bool:
    """A turn goes on while another seat answers a side question, such as whom to capture."""
    question, is_aside = loaded.game.question(loaded.state, seat.position)
    return bool(question) and not is_aside


def _has_just_left(seat: Seat) -> bool:
    return not seat.connected and "connected" in seat.changed_fields()
