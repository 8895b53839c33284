"""Each day's deal of each game, and people's attempts at it."""

from django.conf import settings
from django.db import models
from django.urls import reverse

from games.matches.models import Match, new_match_secret


class Deal(models.Model):
    """It keeps its rules and options, so that an upgrade at noon doesn't change them."""

    day = models.DateField()
    game = models.CharField(max_length=32)
    rules = models.PositiveSmallIntegerField()
    options = models.JSONField()
    seat_count = models.PositiveSmallIntegerField()
    # The seat of whoever plays it. Bots have the others.
    position = models.PositiveSmallIntegerField()
    secret = models.CharField(max_length=64, default=new_match_secret, editable=False)
    # How a strong bot did in that seat, once that has been worked out.
    strong_rank = models.PositiveSmallIntegerField(null=True)
    strong_score = models.IntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_deal_a_day", fields=["day", "game"])]

    def __str__(self) -> str:
        return f"{self.game} on {self.day}"

    def get_absolute_url(self) -> str:
        return reverse("daily-table", args=[self.game, self.day])


class Attempt(models.Model):
    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    deal = models.ForeignKey(Deal, models.CASCADE, related_name="attempts")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="attempts")
    # Someone can play as a guest and again with their account. Then only the first attempt counts.
    counts = models.BooleanField(default=True)
    # These are set only if the match was played to its end.
    rank = models.PositiveSmallIntegerField(null=True)
    score = models.IntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_attempt_each", fields=["deal", "user"], condition=models.Q(counts=True)
            )
        ]

    def __str__(self) -> str:
        return self.match_id
