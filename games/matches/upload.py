from datetime import datetime, timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.matches.models import new_match_id

KEEP_UPLOADS = timedelta(days=30)


class Upload(models.Model):
    """A record that someone brought to watch, compressed. It is no match, and counts for nobody."""

    id = models.CharField(primary_key=True, max_length=16, default=new_match_id, editable=False)
    record = models.BinaryField()
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("uploaded", args=[self.id])

    @property
    def kept_until(self) -> datetime:
        return self.created_at + KEEP_UPLOADS
