from functools import cached_property

import msgspec
from django.db import models
from django.utils import timezone

from games.features.reviews.analysis import Finding
from games.matches.models import Match


class Review(models.Model):
    """What the coach found in a finished match, by seat. It holds no names."""

    match = models.OneToOneField(Match, primary_key=True, on_delete=models.CASCADE)
    decisions = models.PositiveIntegerField()
    done = models.PositiveIntegerField(default=0)
    found = models.JSONField(default=list, editable=False)
    # When the last finding was stored, or None once the review is complete.
    stirred_at = models.DateTimeField(null=True, default=timezone.now)

    class Meta:
        indexes = [
            models.Index(
                name="review_under_way",
                fields=["stirred_at"],
                condition=models.Q(stirred_at__isnull=False),
            )
        ]

    def __str__(self) -> str:
        return self.match_id

    @property
    def is_complete(self) -> bool:
        return self.done == self.decisions

    @cached_property
    def findings(self) -> list[Finding]:
        return msgspec.convert(self.found, list[Finding])
