"""Updating a person's tables and sockets when they are renamed, logged out or deleted."""

from datetime import timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.http import HttpRequest

from accounts.deletion import with_user_locked
from accounts.models import User, utc_today
from games.matches import hooks
from games.matches.models import EndedBy, Ending, Seat, Status
from games.matches.play.lifecycle import end_without_result
from games.matches.push import push_recheck
from games.matches.store.editing import edit_even_if_broken, edit_one_by_one
from games.matches.store.finding import matches_of, under_way_for
from games.matches.store.loaded_match import LoadedMatch

KEEP_IDLE_GUESTS = timedelta(days=30)
MOST_PURGED_AT_ONCE = 5000


def leave_tables(user: User) -> None:
    edit_one_by_one(under_way_for(user), partial(_withdraw, user=user))


def anonymise_seats(user: User) -> None:
    """Anonymise a person's seats before deletion. The seats stay for the others' history."""
    matches_of(user).lock()
    # A match may have begun since `leave_tables` ran.
    for match_id in under_way_for(user).order_by("pk").values_list("pk", flat=True):
        edit_even_if_broken(match_id, partial(_withdraw, user=user))
    user.seats.update(name="", portrait="", note="")
    user.companions.update(name="")
    user.hosted.exclude(name="").update(name="")
    recheck_sockets(user)


def leave_open_table(loaded: LoadedMatch, user: User) -> None:
    if loaded.match.status == Status.OPEN and loaded.match.host_id == user.pk:
        end_without_result(loaded, Ending.CLOSED, EndedBy.HOST_LEAVING)
    elif loaded.match.status == Status.OPEN and (seat := loaded.seat_of(user.pk)):
        loaded.remove_seat(seat)


@transaction.atomic
def rename_seats(user: User) -> None:
    # `send_missed_tables` finds the raised revisions, and pushes the tables again.
    user.seats.update(name=user.name)
    for hook in hooks.seats_renamed:
        hook()


def export_table_names(user: User) -> dict[str, object]:
    named = user.hosted.exclude(name="").order_by("created_at", "pk")
    return {"table_names": dict(named.values_list("pk", "name"))}


def purge_idle_guests() -> None:
    idle = User.objects.filter(is_guest=True, last_seen_on__lt=utc_today() - KEEP_IDLE_GUESTS)
    for guest in idle.filter(seats=None, hosted=None)[:MOST_PURGED_AT_ONCE]:
        with_user_locked(guest, idle.filter(pk=guest.pk, seats=None, hosted=None).delete)


def end_login(request: HttpRequest, user: User | None, **kwargs: Any) -> None:
    if user is not None:
        # Django ends the session only after this signal, so a socket could reconnect with it.
        request.session.delete()
        recheck_sockets(user)


def recheck_sockets(user: User) -> None:
    user_id = user.pk
    transaction.on_commit(lambda: push_recheck(user_id), robust=True)


def _withdraw(loaded: LoadedMatch, user: User) -> None:
    leave_open_table(loaded, user)
    if loaded.match.host_id == user.pk and loaded.match.status == Status.PLAYING:
        loaded.match.host, loaded.match.name = None, ""
    for seat in loaded.seats_of(user.pk) if loaded.match.status == Status.PLAYING else ():
        seat.name, seat.note, seat.user, seat.device_owner = "", "", None, None
        seat.portrait = ""
        if not _is_known_to_be_out(loaded, seat):
            seat.resign()


def _is_known_to_be_out(loaded: LoadedMatch, seat: Seat) -> bool:
    try:
        return loaded.is_out(seat)
    except Exception:
        # Rules that fail must not keep anyone from deleting their account.
        return False
