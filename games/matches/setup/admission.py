"""Who may play at a table. Taking a seat and starting a match both check `obstacle`."""

from django.utils.translation import gettext as _

from accounts.conduct.blocks import blocks_among
from accounts.models import User, is_in_future
from games.matches import hooks
from games.matches.models import Seat
from games.matches.refusals import Forbidden, Refused
from games.matches.store.loaded_match import LoadedMatch


def obstacle(loaded: LoadedMatch, user: User, *, seated: bool = False) -> Refused | None:
    """Why this person can't play at this table now, in words that are meant for them.

    For someone who is `seated` already, the rules that only forbid new seats are skipped.
    """
    rated = loaded.match.wants_rating
    return (
        (None if seated else _obstacle_to_sitting_down(user, rated=rated))
        or _sanction(user, rated=rated)
        or _block_or_removal(loaded, user)
    )


def require_may_sit(loaded: LoadedMatch, user: User) -> None:
    if refusal := obstacle(loaded, user):
        raise refusal


def obstacle_to_playing(user: User, *, rated: bool) -> Refused | None:
    """Why this person can't take a seat at any new table."""
    return _obstacle_to_sitting_down(user, rated=rated) or _sanction(user, rated=rated)


def require_may_play(user: User) -> None:
    if refusal := obstacle_to_playing(user, rated=False):
        raise refusal


def require_new_matches() -> None:
    if refusal := obstacle_to_new_matches():
        raise refusal


def admit(loaded: LoadedMatch) -> None:
    """Apply blocks to an open table, and give reserved seats to those who have opened its page."""
    _keep_apart(loaded)
    for seat in loaded.seats:
        if seat.reserved and seat.connected and not seat.invited and seat.user:
            seat.reserved = obstacle(loaded, seat.user) is not None


def check_before_start(loaded: LoadedMatch) -> bool:
    """Whether the match can begin. Whoever may no longer play here loses their seat first."""
    if loaded.match.in_event:
        # An event seats nobody who is suspended, and joining it is agreeing to meet anyone in it.
        return loaded.is_full
    if obstacle_to_new_matches():
        return False
    _keep_apart(loaded)
    for seat in list(loaded.seats):
        if seat.user and obstacle(loaded, seat.user, seated=True):
            loaded.remove_seat(seat)
    return loaded.is_full


def remove_and_bar(loaded: LoadedMatch, seat: Seat) -> None:
    """Take a seat away. Its person can't come back until the host lets them."""
    match = loaded.match
    if seat.user_id not in {None, match.host_id} and not seat.reserved:
        match.removed_user_ids = [*match.removed_user_ids, seat.user_id]
    loaded.remove_seat(seat)


def _keep_apart(loaded: LoadedMatch) -> None:
    """Separate people after a new block. The blocker leaves, unless they are the host.

    A blocked person whose seat is only reserved loses it too.
    """
    host_id = loaded.match.host_id
    for owner_id, target_id in blocks_among(loaded.member_ids):
        if not {owner_id, target_id} <= loaded.member_ids:
            continue
        owner, target = loaded.seat_of(owner_id), loaded.seat_of(target_id)
        yet_to_come = target is not None and target.reserved and target_id != host_id
        leaving = target if owner_id == host_id or yet_to_come else owner
        assert leaving is not None
        for hook in hooks.kept_apart:
            hook(loaded, leaving)
        if leaving is target:
            remove_and_bar(loaded, leaving)
        else:
            loaded.remove_seat(leaving)


def _block_or_removal(loaded: LoadedMatch, user: User) -> Refused | None:
    blocks = blocks_among({user.pk, *loaded.member_ids})
    if any(owner == user.pk for owner, _target in blocks):
        return Forbidden(_("Someone whom you have blocked is at this table."))
    # A removal and a block get the same answer, so that nobody learns of a block.
    if user.pk in loaded.match.removed_user_ids or any(
        target == user.pk for _owner, target in blocks
    ):
        return Forbidden(_("You can’t take a seat at this table."))
    return None


def _sanction(user: User, *, rated: bool) -> Refused | None:
    if user.is_suspended:
        return Forbidden(_("You are suspended, and can’t start new matches."))
    if rated and is_in_future(user.unrated_until):
        return Forbidden(_("You are barred from rated play. Choose a table that is just for fun."))
    return None


def _obstacle_to_sitting_down(user: User, *, rated: bool) -> Refused | None:
    return next(filter(None, (refuse(user, rated) for refuse in hooks.refuse_new_seat)), None)


def obstacle_to_new_matches() -> Refused | None:
    return next(filter(None, (refuse() for refuse in hooks.refuse_new_match)), None)
