from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from games.matches.models import Status
from games.matches.push import push_news
from games.matches.refusals import Invalid
from games.matches.store.editing import refresh
from games.matches.store.finding import under_way_for


@transaction.atomic
def block(owner: User, target: User, *, only_mutes: bool) -> bool:
    """Block or mute someone. Return True if the owner lost a seat at a shared open table by it."""
    if owner == target:
        raise Invalid(_("That is you."))
    owner.blocks.update_or_create(target=target, defaults={"only_mutes": only_mutes})
    _refresh_chat(owner)
    shared = (under_way_for(owner) & under_way_for(target)).filter(status=Status.OPEN)
    match_ids = list(shared.order_by("pk").values_list("pk", flat=True))
    seats = owner.seats.filter(match__in=match_ids, reserved=False)
    had = seats.count()
    for match_id in match_ids:
        refresh(match_id)
    return seats.count() < had


def unblock(owner: User, target_id: int) -> None:
    owner.blocks.filter(target=target_id).delete()
    _refresh_chat(owner)


def _refresh_chat(owner: User) -> None:
    transaction.on_commit(lambda: push_news([owner.pk]), robust=True)
