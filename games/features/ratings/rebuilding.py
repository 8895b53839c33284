"""Working every rating out again from the results in the archive."""

from collections import defaultdict

from celery import current_app
from django.core.cache import cache
from django.db import transaction
from django.db.models import F

from games.features.ratings.counting import ESTIMATE, OUTCOME, count_result
from games.features.ratings.models import Rating
from games.features.site_settings.models import Configuration
from games.matches.models import Match, Placing
from games.matches.store.log import archived_standings

BATCH = 500
RECOUNTING, LONGEST_RECOUNT_SECONDS = "ratings:recounting", 900


def recount_soon() -> None:
    """Flag the ratings as stale and queue a recount. Tidying finds the flag if that is lost."""
    Configuration.objects.update_or_create(pk=1, defaults={"ratings_stale": True})
    transaction.on_commit(lambda: current_app.send_task("games.recount"), robust=True)


def recount_if_stale() -> None:
    stale = Configuration.objects.filter(ratings_stale=True)
    if not (stale.exists() and cache.add(RECOUNTING, True, LONGEST_RECOUNT_SECONDS)):
        return
    try:
        annulled = Match.objects.filter(annulled=True).count()
        rebuild_ratings()
        # If another match was annulled meanwhile, the flag stays for another recount.
        if annulled == Match.objects.filter(annulled=True).count():
            stale.update(ratings_stale=False)
    finally:
        cache.delete(RECOUNTING)


def rebuild_ratings() -> tuple[int, int]:
    """Return how many matches were counted, and how many ratings changed."""
    tally = _Tally()
    # The first, long pass holds no lock, so that matches can still end meanwhile.
    tally.catch_up()
    with transaction.atomic():
        stored = list(Rating.objects.select_for_update(no_key=True).order_by("pk"))
        tally.catch_up()
        rebuilt = ((rating, tally.rating(rating.pk)) for rating in stored)
        changed = [new for old, new in rebuilt if _values(old, ESTIMATE) != _values(new, ESTIMATE)]
        Rating.objects.bulk_update(changed, ESTIMATE, BATCH)
        Placing.objects.bulk_update(tally.corrected, OUTCOME, BATCH)
    return len(tally.counted), len(changed)


class _Tally:
    def __init__(self) -> None:
        self.ratings: dict[int, Rating] = {}
        self.counted: set[str] = set()
        self.corrected: list[Placing] = []

    def rating(self, pk: int) -> Rating:
        return self.ratings.get(pk) or self.ratings.setdefault(pk, Rating(pk=pk))

    def catch_up(self) -> None:
        rated = Placing.objects.filter(match__rated=True).order_by("pk")
        in_order = dict.fromkeys(rated.values_list("match", flat=True))
        waiting = [match_id for match_id in in_order if match_id not in self.counted]
        for start in range(0, len(waiting), BATCH):
            self._count(waiting[start : start + BATCH])

    def _count(self, match_ids: list[str]) -> None:
        standings, by_match = archived_standings(match_ids), defaultdict(list)
        seated = Placing.objects.filter(match__in=match_ids).annotate(rating_id=F("seat__rating"))
        for placing in seated.order_by("seat__position"):
            by_match[placing.match_id].append(placing)
        for match_id in filter(by_match.get, match_ids):
            placings = by_match[match_id]
            before = [_values(placing, OUTCOME) for placing in placings]
            # A match that is not archived yet counts with the ranks that it ended with.
            if archived := standings.get(match_id):
                for placing, rank in zip(placings, archived.ranks, strict=True):
                    placing.rank = rank
            count_result([self.rating(placing.rating_id) for placing in placings], placings)
            if before != [_values(placing, OUTCOME) for placing in placings]:
                self.corrected += placings
        self.counted.update(match_ids)


def _values(row: object, fields: list[str]) -> list[object]:
    return [getattr(row, field) for field in fields]
