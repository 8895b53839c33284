from datetime import timedelta

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.catalog import find_game
from games.features.house_numbers.trial import MOST_MATCHES, Tally, fewest_matches
from games.matches.models import new_match_id
from games.matches.numbers import LONGEST_SET_NAME, Numbers, numbers_in

TRIAL_STEPS = 10
LONGEST_TRIAL = timedelta(seconds=90)


class NumberSet(models.Model):
    """One game's house numbers under a name. The numbers never change, so a link can be trusted.

    A set is a draft that only its author sees until the bots have tried it and it is saved.
    """

    id = models.CharField(primary_key=True, max_length=16, default=new_match_id, editable=False)
    game = models.CharField(max_length=32)
    # The options that differ from the standard numbers.
    options = models.JSONField()
    name = models.CharField(max_length=LONGEST_SET_NAME, blank=True)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="number_sets"
    )
    created_at = models.DateTimeField(default=timezone.now)
    is_draft = models.BooleanField(default=True)
    is_default = models.BooleanField(default=False)
    # It is no longer offered, but stays for the events that use it and for reports of its name.
    is_removed = models.BooleanField(default=False)

    trial = models.JSONField(default=list)
    trial_steps = models.PositiveSmallIntegerField(default=0)
    # The trial is over by then, even if the process that ran it has died.
    trial_ends_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        ordering = ["created_at", "id"]
        constraints = [
            models.UniqueConstraint(
                name="one_default_set", fields=["game"], condition=models.Q(is_default=True)
            )
        ]

    def __str__(self) -> str:
        return self.numbers.title

    def get_absolute_url(self) -> str:
        return reverse("number-set", args=[self.id])

    @property
    def numbers(self) -> Numbers:
        return numbers_in(find_game(self.game), self.options, self.name, self.id)

    @property
    def tallies(self) -> list[Tally]:
        return msgspec.convert(self.trial, list[Tally])

    @property
    def is_on_trial(self) -> bool:
        return timezone.now() < self.trial_ends_at

    @property
    def was_tried(self) -> bool:
        """Whether the trial is over, and the bots finished a match at every size of table."""
        return fewest_matches(self.tallies) > 0 and not self.is_on_trial

    @property
    def can_be_tried_longer(self) -> bool:
        has_enough = fewest_matches(self.tallies) >= MOST_MATCHES
        return self.is_draft and not (self.is_on_trial or has_enough)


class KeptSet(models.Model):
    """Someone else's set that a person has added to their own list."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="kept_sets", db_index=False
    )
    number_set = models.ForeignKey(NumberSet, models.CASCADE, related_name="keepers")

    class Meta:
        constraints = [models.UniqueConstraint(name="kept_once", fields=["user", "number_set"])]

    def __str__(self) -> str:
        return f"{self.user_id} keeps {self.number_set_id}"
