"""Holding a seat for someone by name. They accept by taking it."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.actions.admission import can_be_asked, require_good_standing
from games.actions.change import changing
from games.actions.guards import require_host, require_open, require_room
from games.actions.refusals import Conflict, Invalid


def invite(match_id: str, host: User, name: str) -> None:
    with changing(match_id) as table:
        require_host(table, host)
        require_good_standing(host, rated=False)
        friend, match = User.objects.named(name), table.match
        if friend is None or not friend.is_active:
            raise Invalid(_("No account has that name. A guest can come by the link."))
        if table.seat_of(friend.pk) or friend == host:
            raise Conflict(_("%s is at this table already.") % friend.name)
        if friend.pk in match.declined_user_ids:
            raise Conflict(_("%s has declined.") % friend.name)
        require_room(table)
        if not can_be_asked(table, friend):
            # It looks like any refusal, so that nobody learns of a block or a sanction.
            match.declined_user_ids = [*match.declined_user_ids, friend.pk]
            return
        match.removed_user_ids = [pk for pk in match.removed_user_ids if pk != friend.pk]
        table.add_seat(reserved=True, invited=True).give_to(friend)


def decline(match_id: str, user: User) -> None:
    """Declining twice is no error."""
    with changing(match_id) as table:
        if seat := table.seat_of(user.pk):
            require_open(table)
            table.remove_seat(seat)
            table.match.declined_user_ids = [*table.match.declined_user_ids, user.pk]
