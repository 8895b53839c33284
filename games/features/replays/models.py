from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.matches.models import Match, Seat, new_match_id

KEEP_UPLOADS = timedelta(days=30)


class Upload(models.Model):
    """A compressed record that someone uploaded to watch. It is in no history and no rating."""

    id = models.CharField(primary_key=True, max_length=16, default=new_match_id, editable=False)
    record = models.BinaryField()
    # The uploader is None for a visitor, whose uploads are listed in their session.
    uploader = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="uploads"
    )
    # The match on this site that has the same fairness secret, if the record is a copy of one.
    original = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("uploaded", args=[self.id])

    @property
    def kept_until(self) -> datetime:
        return self.created_at + KEEP_UPLOADS

    def former_players(self) -> set[int]:
        """The seats of the original whose accounts are deleted."""
        if self.original_id is None:
            return set()
        seats = Seat.objects.filter(match=self.original_id, name="")
        return set(seats.values_list("position", flat=True))
