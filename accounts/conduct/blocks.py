from collections.abc import Collection
from typing import TYPE_CHECKING

from django.conf import settings
from django.db import models
from django.db.models import Q

if TYPE_CHECKING:
    from accounts.models import User


class Block(models.Model):
    """The owner doesn't see the target's chat. Unless `only_mutes`, they share no table either."""

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocks", db_index=False
    )
    target = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocked_by")
    only_mutes = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_block_each", fields=["owner", "target"])]

    def __str__(self) -> str:
        return f"{self.owner_id} blocks {self.target_id}"


def blocks_among(user_ids: Collection[int]) -> list[tuple[int, int]]:
    """Who blocks whom, the oldest block first. Mutes keep nobody apart."""
    if len(user_ids) < 2:
        return []
    blocks = Block.objects.filter(owner__in=user_ids, target__in=user_ids, only_mutes=False)
    return list(blocks.order_by("pk").values_list("owner", "target"))


def kept_from(user: "User", field: str = "pk") -> Q:
    """Rows whose `field` is someone whom this person has blocked, or who has blocked them."""
    blocked = user.blocks.filter(only_mutes=False).values("target")
    blockers = user.blocked_by.filter(only_mutes=False).values("owner")
    return Q((f"{field}__in", blocked)) | Q((f"{field}__in", blockers))
