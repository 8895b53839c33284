from django.conf import settings
from django.db import models


class Star(models.Model):
    """The owner has starred the target, who is not told. Two who star each other are friends."""

    # The unique constraint's index serves the foreign key too.
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    target = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_star_each", fields=["owner", "target"])]

    def __str__(self) -> str:
        return f"{self.owner_id} stars {self.target_id}"


class FriendWatch(models.Model):
    """A person who wants to be told when a friend opens a table."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )

    class Meta:
        verbose_name_plural = "friend watches"

    def __str__(self) -> str:
        return str(self.user)
