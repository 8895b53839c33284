from django.conf import settings
from django.db import models

from accounts.hooks import hand_over_rows
from accounts.models import User


class Rung(models.Model):
    """A level of bots that a person has beaten in a game."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="rungs", db_index=False
    )
    game = models.CharField(max_length=32)
    level = models.CharField(max_length=8)
    won_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_rung_each", fields=["user", "game", "level"])
        ]

    def __str__(self) -> str:
        return f"{self.user_id} beat {self.level} in {self.game}"


def hand_over_rungs(guest: User, heir: User) -> None:
    hand_over_rows(Rung, guest, heir, "game", "level")


def export_rungs(user: User) -> dict[str, object]:
    rungs = user.rungs.order_by("game", "won_at", "level")
    return {
        "bots_beaten": [
            {"game": r.game, "level": r.level, "on": r.won_at.isoformat()} for r in rungs
        ]
    }
