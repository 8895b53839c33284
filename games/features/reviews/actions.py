"""Making a review. Each task does one decision, so a killed review can go on where it stopped."""

from collections.abc import Hashable
from datetime import timedelta
from functools import lru_cache, partial
from typing import Any

import msgspec
from celery import current_app
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.catalog import bots
from games.engine.errors import RefusedMove
from games.features.replays.loading import replay_of_match
from games.features.reviews.analysis import Finding, ReviewJob, Stretch, stretches
from games.features.reviews.models import Review
from games.matches.bots import job_queues
from games.matches.models import Match, Status
from games.matches.refusals import Conflict, Forbidden, TooMany
from games.matches.store.editing import edit_match
from games.matches.store.finding import find_match
from games.matches.store.guards import require_real_match
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.log import log_key

EFFORT = 1.0
MOST_UNDER_WAY = 16
STALLED_AFTER = timedelta(minutes=1)
GIVEN_UP_AFTER = timedelta(hours=1)


def ask_for_review(match_id: str, user: User) -> None:
    loaded = find_match(match_id)
    if loaded.seat_of(user.pk) is None:
        raise Forbidden(_("Only those who played can ask for a review."))
    require_real_match(loaded)
    if loaded.match.status != Status.FINISHED:
        raise Conflict(_("Only a finished match can be reviewed."))
    if bots.evaluator_of(loaded.game) is None:
        raise Conflict(_("There are no reviews of this game."))
    if Review.objects.filter(pk=match_id).exists():
        return
    if Review.objects.filter(stirred_at__isnull=False).count() >= MOST_UNDER_WAY:
        raise TooMany(_("The coach is busy. Try again in a few minutes."), retry_after=120)
    try:
        decisions = len(_stretches(loaded.match))
    except RefusedMove:
        raise Conflict(_("This match’s log is damaged, so it can’t be replayed.")) from None
    if not decisions:
        raise Conflict(_("The match ended before anything was decided."))
    with edit_match(match_id) as loaded:
        loaded.match.review_asked = True
        if Review.objects.get_or_create(match=loaded.match, defaults={"decisions": decisions})[1]:
            transaction.on_commit(partial(review_soon, match_id), robust=True)


def continue_review(match_id: str, found: dict[str, Any] | None = None) -> None:
    """Store a finding, and hand the next decision to a search process.

    If the finding is already stored, this is a second run of the task, and it stops.
    """
    review = Review.objects.select_related("match").filter(pk=match_id).first()
    if review is None or review.is_complete:
        return
    if found and not _keep(review, found):
        return
    if not review.is_complete:
        match = review.match
        job = ReviewJob(match.game, match.rules, _stretches(match)[review.done], EFFORT)
        job_queues.reviews().submit(job, partial(review_soon, match_id))


def resume_stalled_reviews() -> None:
    """Restart stalled reviews. One that stays stalled is deleted, and can be asked for again."""
    now = timezone.now()
    Review.objects.filter(stirred_at__lt=now - GIVEN_UP_AFTER).delete()
    stalled = Review.objects.filter(stirred_at__lt=now - STALLED_AFTER)
    for match_id in stalled.values_list("pk", flat=True):
        review_soon(match_id)


def review_soon(match_id: str, finding: Finding | None = None) -> None:
    found = msgspec.to_builtins(finding)
    current_app.send_task("games.review", [match_id, found], ignore_result=True)


def _keep(review: Review, found: dict[str, Any]) -> bool:
    if found["move"] != _stretches(review.match)[review.done].move:
        return False
    unchanged = Review.objects.filter(pk=review.pk, done=review.done)
    review.done += 1
    stirred_at = None if review.is_complete else timezone.now()
    return bool(
        unchanged.update(done=review.done, found=[*review.found, found], stirred_at=stirred_at)
    )


def _stretches(match: Match) -> list[Stretch]:
    return _remembered_stretches(match.id, log_key(match))


@lru_cache(MOST_UNDER_WAY)
def _remembered_stretches(match_id: str, log: Hashable) -> list[Stretch]:
    return stretches(replay_of_match(LoadedMatch.load(match_id)).timeline)
