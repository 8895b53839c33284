"""Moving a guest's matches to the account that the guest logs in to."""

from functools import partial

from accounts.models import User
from games.features.history.models import tally
from games.matches.models import Status
from games.matches.setup.account_changes import recheck_sockets
from games.matches.setup.admission import obstacle
from games.matches.store.editing import edit_even_if_broken, edit_one_by_one
from games.matches.store.finding import matches_of, under_way_for
from games.matches.store.loaded_match import LoadedMatch


def hand_over_history(guest: User, heir: User) -> None:
    """Move only ended matches. The others move later, as sanctions and holidays affect them."""
    ended = matches_of(guest).filter(ended_at__isnull=False)
    edit_one_by_one(ended, partial(_hand_over_seat, guest=guest, heir=heir))


def hand_over_matches(guest: User, heir: User) -> None:
    (matches_of(guest) | under_way_for(heir)).lock()
    for match_id in matches_of(guest).order_by("pk").values_list("pk", flat=True):
        edit_even_if_broken(match_id, partial(_hand_over_seat, guest=guest, heir=heir))
    recheck_sockets(guest)


def keeps_a_seat(guest: User) -> bool:
    """A guest still has a seat after a merge if the account plays in the same match."""
    return guest.seats.exists()


def _hand_over_seat(loaded: LoadedMatch, guest: User, heir: User) -> None:
    if loaded.match.host_id == guest.pk:
        loaded.match.host = heir
    seat, heirs = loaded.seat_of(guest.pk), loaded.seat_of(heir.pk)
    is_open = loaded.match.status == Status.OPEN
    if seat and is_open and loaded.match.host_id != heir.pk and obstacle(loaded, heir, seated=True):
        # Otherwise sitting down as a guest would be a way past a block or a removal.
        loaded.remove_seat(seat)
    elif seat and heirs is None:
        seat.give_to(heir)
        for companion in loaded.seats_of(guest.pk):
            companion.device_owner = heir
        _hand_over_placing(loaded, guest, heir)
    elif seat and heirs and is_open:
        # Having sat down as a guest answers an invitation.
        heirs.reserved = heirs.invited = False
        loaded.remove_seat(seat)


def _hand_over_placing(loaded: LoadedMatch, guest: User, heir: User) -> None:
    placings = loaded.match.placings
    tally(placings.all(), times=-1, only=guest)
    placings.filter(user=guest).update(user=heir)
    tally(placings.all(), only=heir)
