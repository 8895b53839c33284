from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.conf import settings
from django.db import models, transaction
from django.utils import timezone

# Someone who was seen this lately is taken to be there. A page without scripts reloads in time.
STILL_HERE = timedelta(seconds=10)


class ReadyCheck(models.Model):
    """Some searches that would make a table, whose people have been asked "Ready?"."""

    game = models.CharField(max_length=32)
    bots = models.PositiveSmallIntegerField()
    rated = models.BooleanField()
    answer_by = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.game} by {self.answer_by.isoformat()}"


class Search(models.Model):
    """One person's wish to play someone. The row is deleted when the search ends."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    games = models.JSONField()
    # A browser without scripts can't race.
    unhurried = models.BooleanField(default=False)
    accepts_bots = models.BooleanField(default=True)
    started_at = models.DateTimeField()
    ends_at = models.DateTimeField()
    seen_at = models.DateTimeField()
    has_offers = models.BooleanField(default=False)

    # "Tell me when someone comes": the search outlasts its person's last page.
    notifies = models.BooleanField(default=False)
    notified_at = models.DateTimeField(null=True)

    ready_check = models.ForeignKey(ReadyCheck, models.SET_NULL, null=True, related_name="searches")
    is_ready = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "searches"

    def __str__(self) -> str:
        return f"{self.user_id} for {', '.join(self.games)}"


class SearchRound(models.Model):
    """The single row holds when the searches were last gone through, and is their lock."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.at.isoformat()


@contextmanager
def searches_locked() -> Iterator[SearchRound]:
    """Searches change one request at a time, so nobody can be seated twice or left half asked."""
    with transaction.atomic():
        rows = SearchRound.objects.select_for_update()
        yield rows.get_or_create(pk=1, defaults={"at": timezone.now})[0]


def all_searches() -> models.QuerySet[Search]:
    """The oldest first."""
    return Search.objects.select_related("user", "ready_check").order_by("started_at", "pk")


def present_searches() -> models.QuerySet[Search]:
    return all_searches().filter(seen_at__gt=timezone.now() - STILL_HERE)
