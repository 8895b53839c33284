from django.utils.translation import gettext as _

from accounts.models import User
from games.actions.invitations import decline
from games.actions.refusals import Invalid


def block(owner: User, target: User, *, only_mutes: bool) -> None:
    if owner == target:
        raise Invalid(_("That is you."))
    owner.blocks.update_or_create(target=target, defaults={"only_mutes": only_mutes})
    invited = owner.seats.filter(invited=True, match__host=target, match__ended_at=None)
    for match_id in [] if only_mutes else invited.values_list("match", flat=True):
        decline(match_id, owner)


def unblock(owner: User, target_id: int) -> None:
    owner.blocks.filter(target=target_id).delete()
