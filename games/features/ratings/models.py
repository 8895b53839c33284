from django.conf import settings
from django.db import models

from games.matches.models import Speed

FIRST_MU, FIRST_SIGMA = 25.0, 25 / 3
# The scale is that of chess: 400 points more mean odds of about ten to one.
FIRST_POINTS, POINTS_PER_MU = 1500, 30
MATCHES_UNTIL_ESTABLISHED = 8


class Rating(models.Model):
    """One person's skill at one game and speed, as openskill estimates it."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="ratings", db_index=False
    )
    game = models.CharField(max_length=32)
    speed = models.CharField(max_length=8, choices=Speed)
    mu = models.FloatField(default=FIRST_MU)
    sigma = models.FloatField(default=FIRST_SIGMA)
    matches = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_rating_each", fields=["user", "game", "speed"])
        ]
        indexes = [models.Index(name="rating_on_board", fields=["game", "speed", "-mu", "matches"])]

    def __str__(self) -> str:
        return f"{self.points} at {self.game}"

    @property
    def points(self) -> int:
        return FIRST_POINTS + round((self.mu - FIRST_MU) * POINTS_PER_MU)

    @property
    def provisional(self) -> bool:
        return self.matches < MATCHES_UNTIL_ESTABLISHED
