"""The checks that actions start with. Each raises a refusal if it fails."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.matches.models import Seat, Status
from games.matches.refusals import Conflict, Forbidden, Stale
from games.matches.setup.absence import note_sign_of_life
from games.matches.setup.rated import is_rated
from games.matches.store.loaded_match import LoadedMatch


def require_open(loaded: LoadedMatch) -> None:
    if loaded.match.status != Status.OPEN:
        begun = loaded.match.started_at is not None
        raise Conflict(_("The match has already begun.") if begun else _("This table is closed."))


def require_host(loaded: LoadedMatch, user: User) -> None:
    if loaded.match.host_id != user.pk:
        raise Forbidden(_("Only the host can do that."))
    require_open(loaded)
    note_sign_of_life(loaded, user.pk)


def require_host_or_deputy(loaded: LoadedMatch, user: User) -> None:
    if not loaded.stands_in_for_host(user.pk):
        require_host(loaded, user)


def require_room(loaded: LoadedMatch) -> None:
    if loaded.is_full:
        raise Conflict(_("Every seat is taken."))


def require_playing(loaded: LoadedMatch) -> None:
    if loaded.match.status != Status.PLAYING:
        over = loaded.match.is_over
        raise Conflict(_("The match is over.") if over else _("The match has not begun yet."))


def require_unrated(loaded: LoadedMatch) -> None:
    """Nothing may be done at a rated table through an API token."""
    if is_rated(loaded):
        raise Forbidden(_("A rated match is played by people, on the site’s own pages."))


def require_real_match(loaded: LoadedMatch) -> None:
    if loaded.match.is_tutorial:
        raise Conflict(_("That is for real matches, and this is a guided one."))


def seat_with_id(loaded: LoadedMatch, seat_id: str) -> Seat:
    for seat in loaded.seats:
        if str(seat.pk) == seat_id:
            return seat
    raise Conflict(_("That player has already left the table."))


def own_seat(loaded: LoadedMatch, user: User, position: int | None = None) -> Seat:
    """The seat that an action names, if the user controls it. By default it is their own."""
    seat = loaded.seat_of(user.pk)
    if seat is None:
        raise Forbidden(_("You have no seat at this table."))
    if position is not None:
        seat = next((s for s in loaded.seats_of(user.pk) if s.position == position), None)
    if seat is None:
        raise Forbidden(_("That seat is not played on this device."))
    if seat.resigned:
        raise Forbidden(_("You have resigned from this match."))
    if seat.banned:
        raise Forbidden(_("You are banned, and a stand-in holds your seat."))
    note_sign_of_life(loaded, user.pk)
    return seat


def playing_seat(
    loaded: LoadedMatch, user: User, position: int | None = None, *, program: bool = False
) -> Seat:
    if position is None and not program and loaded.seat_of(user.pk) not in loaded.people:
        # A device still has a say for as long as anyone on it plays.
        position = next((s.position for s in loaded.people if s.device_owner_id == user.pk), None)
    seat = own_seat(loaded, user, position)
    require_playing(loaded)
    if program:
        require_unrated(loaded)
    if loaded.match.held:
        raise Conflict(_("A moderator has paused this match."))
    if loaded.is_out(seat):
        raise Conflict(_("You are out of this match, and your rank is safe."))
    return seat


def moving_seat(loaded: LoadedMatch, user: User, position: int | None = None) -> Seat:
    match, seat = loaded.match, own_seat(loaded, user, position)
    if match.is_over:
        raise Stale(_("The match is over."))
    require_playing(loaded)
    if match.paused:
        raise Conflict(_("The match is paused."))
    if match.resumes_at and loaded.now < match.resumes_at:
        raise Conflict(_("Wait for the countdown."))
    return seat


def too_late() -> Stale:
    return Stale(_("That move came too late: the table has moved on."))
