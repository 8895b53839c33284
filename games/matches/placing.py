from django.conf import settings
from django.db import models

from games.matches.models import Match, Seat, Speed


class Placing(models.Model):
    """How one person did in one finished match.

    It repeats what histories are filtered and summed by, so that those read one index alone.
    Rated matches count in the order of these rows' ids.
    """

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="placing")
    match = models.ForeignKey(Match, models.CASCADE, related_name="placings", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="placings",
        db_index=False,
    )
    game = models.CharField(max_length=32)
    speed = models.CharField(max_length=8, choices=Speed)
    listed = models.BooleanField()
    ended_at = models.DateTimeField()
    rank = models.PositiveSmallIntegerField()
    score = models.IntegerField()

    # The rating after a rated match.
    points = models.IntegerField(null=True)
    change = models.IntegerField(null=True)
    provisional = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(
                name="placing_of_user",
                fields=["user", "ended_at", "match", "game", "speed", "listed", "rank", "score"],
            ),
            models.Index(name="placing_in_match", fields=["match", "user", "rank"]),
            models.Index(
                name="placing_rated",
                fields=["user", "game", "speed", "id", "points"],
                condition=models.Q(points__isnull=False),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.rank} in {self.match_id}"
