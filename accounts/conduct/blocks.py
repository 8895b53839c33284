from collections.abc import Iterable

from django.conf import settings
from django.db import models


class Block(models.Model):
    """Someone whose words a person doesn't see. Unless `only_mutes`, they are kept away too."""

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocks", db_index=False
    )
    target = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocked_by")
    only_mutes = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_block_each", fields=["owner", "target"])]

    def __str__(self) -> str:
        return f"{self.owner_id} blocks {self.target_id}"


def is_blocked(user_id: int, by_any_of: Iterable[int | None]) -> bool:
    owners = [pk for pk in by_any_of if pk]
    return Block.objects.filter(target=user_id, owner__in=owners, only_mutes=False).exists()
