"""Holding a seat for someone. They accept by taking it."""

from django.utils.translation import gettext as _

from accounts.conduct.blocks import blocks_among
from accounts.models import User
from accounts.names import folded
from games.matches.models import Speed
from games.matches.refusals import Conflict, Invalid
from games.matches.setup.admission import note_decline, obstacle, require_good_standing
from games.matches.store.editing import changing
from games.matches.store.guards import require_host, require_open, require_room
from games.matches.store.loaded_match import Table


def invite(match_id: str, host: User, name: str) -> None:
    with changing(match_id) as table:
        require_host(table, host)
        friend = User.objects.named(name)
        if friend is None or not friend.is_active:
            raise Invalid(_("No account has that name. A guest can come by the link."))
        if table.seat_of(friend.pk) or friend == host:
            raise Conflict(_("%s is at this table already.") % friend.name)
        _hold_seat(table, host, friend, must_accept=True)


def let_back_in(match_id: str, host: User, user_id: str) -> None:
    """Undo a removal, or ask again after a decline. Asking twice is no error."""
    with changing(match_id) as table:
        require_host(table, host)
        match = table.match
        listed = [
            pk for pk in match.removed_user_ids + match.declined_user_ids if str(pk) == user_id
        ]
        if friend := User.objects.filter(pk__in=listed).exclude(pk__in=table.member_ids).first():
            must_accept = friend.pk in match.declined_user_ids or match.speed == Speed.ASYNC
            _hold_seat(table, host, friend, must_accept=must_accept)


def decline(match_id: str, user: User) -> None:
    """Declining twice is no error."""
    with changing(match_id) as table:
        if seat := table.seat_of(user.pk):
            require_open(table)
            table.remove_seat(seat)
            note_decline(table, user.pk)


def require_other_name(table: Table, name: str, guest: User | None) -> None:
    """Someone who is invited and arrives logged out must not take a second seat."""
    if guest and table.seat_of(guest.pk):
        return
    for seat in table.seats:
        if seat.reserved and not seat.is_guest and folded(seat.name) == folded(name):
            text = _("A seat is held for %s. Log in if that is you, or else choose another name.")
            raise Conflict(text % seat.name)


def _hold_seat(table: Table, host: User, friend: User, *, must_accept: bool) -> None:
    require_good_standing(host)
    require_room(table)
    if (host.pk, friend.pk) in blocks_among({host.pk, friend.pk}):
        raise Conflict(_("You have blocked %s. You can undo that under Settings.") % friend.name)
    match = table.match
    match.removed_user_ids = [pk for pk in match.removed_user_ids if pk != friend.pk]
    match.declined_user_ids = [pk for pk in match.declined_user_ids if pk != friend.pk]
    if obstacle(table, friend):
        # It looks like any refusal, so that nobody learns of a block or a sanction.
        note_decline(table, friend.pk)
    else:
        table.add_seat(reserved=True, invited=must_accept).give_to(friend)
