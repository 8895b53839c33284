"""Who may open a table, or sit down at one."""

from django.utils.translation import gettext as _

from accounts.conduct.blocks import is_blocked
from accounts.models import User, lies_ahead
from games.actions.refusals import Conflict, Forbidden
from games.matches.table import Table
from games.moderation.site import configuration


def require_new_matches() -> None:
    if not configuration().new_matches:
        raise Conflict(_("No new matches can begin just now, because of maintenance."))


def require_good_standing(user: User, *, rated: bool) -> None:
    require_new_matches()
    if reason := _obstacle(user, rated):
        raise Forbidden(reason)


def require_welcome(table: Table, user: User) -> None:
    require_good_standing(user, rated=table.match.wants_rating)
    # One answer for both, so that nobody learns of a block.
    if user.pk in table.match.removed_user_ids or _is_blocked_at(table, user):
        raise Forbidden(_("You can’t take a seat at this table."))


def can_be_asked(table: Table, user: User) -> bool:
    """Whether a seat may be held for this person."""
    host_id = table.match.host_id
    blocks_host = host_id is not None and is_blocked(host_id, [user.pk])
    return not (
        blocks_host or _is_blocked_at(table, user) or _obstacle(user, table.match.wants_rating)
    )


def _obstacle(user: User, rated: bool) -> str:
    if user.is_suspended:
        return _("You are suspended, and can’t start new matches.")
    if rated and lies_ahead(user.unrated_until):
        return _("You are barred from rated play. Choose a table that is just for fun.")
    if user.is_guest and not configuration().admits_guests:
        return _("This site is for people with accounts. Log in to play.")
    return ""


def _is_blocked_at(table: Table, user: User) -> bool:
    seated = [seat.user_id for seat in table.seats if not seat.invited]
    return is_blocked(user.pk, [table.match.host_id, *seated])
