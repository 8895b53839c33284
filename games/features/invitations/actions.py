"""Inviting holds a seat for someone, who accepts by taking it."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from accounts.conduct.blocks import blocks_among
from accounts.models import User
from accounts.names import folded
from games.matches.models import Seat, Speed
from games.matches.refusals import Conflict, Invalid
from games.matches.setup.admission import obstacle, require_may_play
from games.matches.store.editing import edit_match
from games.matches.store.guards import require_host, require_open, require_room
from games.matches.store.loaded_match import LoadedMatch

# More than any table has seats for.
MOST_NAMES = 12


def invite(match_id: str, host: User, *names: str) -> None:
    """Invite all of these accounts, or none of them."""
    with edit_match(match_id) as loaded:
        require_host(loaded, host)
        for friend in accounts_named(names):
            if loaded.seat_of(friend.pk) or friend == host:
                raise Conflict(_("%s is at this table already.") % friend.name)
            hold_seat(loaded, host, friend, must_accept=True)


def accounts_named(names: Sequence[str]) -> list[User]:
    if len(names) > MOST_NAMES:
        raise Invalid(_("No table has room for so many people."))
    accounts = []
    for name in names:
        account = User.objects.named(name)
        if account is None or not account.is_active:
            raise Invalid(_("No account has that name. A guest can come by the link."))
        accounts.append(account)
    return list(dict.fromkeys(accounts))


def let_back_in(match_id: str, host: User, user_id: str) -> None:
    """Undo a removal, or ask again after a decline. Asking twice is no error."""
    with edit_match(match_id) as loaded:
        require_host(loaded, host)
        match = loaded.match
        listed = [
            pk for pk in match.removed_user_ids + match.declined_user_ids if str(pk) == user_id
        ]
        if friend := User.objects.filter(pk__in=listed).exclude(pk__in=loaded.member_ids).first():
            must_accept = friend.pk in match.declined_user_ids or match.speed == Speed.ASYNC
            hold_seat(loaded, host, friend, must_accept=must_accept)


def decline(match_id: str, user: User) -> None:
    """Declining twice is no error."""
    with edit_match(match_id) as loaded:
        if seat := loaded.seat_of(user.pk):
            require_open(loaded)
            loaded.remove_seat(seat)
            _note_decline(loaded, user.pk)


def hold_seat(loaded: LoadedMatch, host: User, friend: User, *, must_accept: bool) -> None:
    require_may_play(host)
    require_room(loaded)
    if (host.pk, friend.pk) in blocks_among({host.pk, friend.pk}):
        raise Conflict(_("You have blocked %s. You can undo that under Settings.") % friend.name)
    match = loaded.match
    match.removed_user_ids = [pk for pk in match.removed_user_ids if pk != friend.pk]
    match.declined_user_ids = [pk for pk in match.declined_user_ids if pk != friend.pk]
    if obstacle(loaded, friend):
        # This looks like an ordinary decline, so that nobody learns of a block or a sanction.
        _note_decline(loaded, friend.pk)
    else:
        loaded.add_seat(reserved=True, invited=must_accept).give_to(friend)


def decline_for_blocked(loaded: LoadedMatch, seat: Seat) -> None:
    """An invitation that a new block ends looks declined too."""
    if seat.invited and seat.user_id:
        _note_decline(loaded, seat.user_id)


def forget_declines_of_seated(loaded: LoadedMatch) -> None:
    """Whoever has declined can still take a free seat."""
    if declined := loaded.match.declined_user_ids:
        loaded.match.declined_user_ids = [pk for pk in declined if not loaded.seat_of(pk)]


def require_other_name(loaded: LoadedMatch, name: str, guest: User | None) -> None:
    """Refuse a guest the name of an invited account, whose owner has probably not logged in."""
    if guest and loaded.seat_of(guest.pk):
        return
    for seat in loaded.seats:
        if seat.reserved and not seat.is_guest and folded(seat.name) == folded(name):
            text = _("A seat is held for %s. Log in if that is you, or else choose another name.")
            raise Conflict(text % seat.name)


def _note_decline(loaded: LoadedMatch, user_id: int) -> None:
    loaded.match.declined_user_ids = [*loaded.match.declined_user_ids, user_id]
