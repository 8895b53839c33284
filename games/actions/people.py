"""What a change to an account means for its tables. `config` connects these to its signals."""

from typing import Any

from django.db import transaction
from django.http import HttpRequest

from accounts.models import User
from games.actions.change import changing
from games.delivery.push import push_recheck
from games.matches.lobby import matches_of
from games.matches.models import Status


def hand_over_matches(guest: User, heir: User, **kwargs: Any) -> bool:
    """False if the guest must keep a seat, because the heir plays in that match too."""
    everything = True
    for match_id in matches_of(guest).order_by("pk").values_list("pk", flat=True):
        with changing(match_id) as table:
            if table.match.host_id == guest.pk:
                table.match.host = heir
            seat = table.seat_of(guest.pk)
            if seat and not table.seat_of(heir.pk):
                seat.give_to(heir)
            elif seat and table.match.status == Status.OPEN:
                table.remove_seat(seat)
            elif seat:
                everything = False
    recheck_sockets(guest)
    return everything


def end_login(request: HttpRequest, user: User | None, **kwargs: Any) -> None:
    if user is not None:
        # Django ends the session after this signal, by when a socket could be back in with it.
        request.session.delete()
        recheck_sockets(user)


def recheck_sockets(user: User, **kwargs: Any) -> None:
    user_id = user.pk
    transaction.on_commit(lambda: push_recheck(user_id), robust=True)
