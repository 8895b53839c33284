"""Finding out, in the background, how a strong bot does with each deal."""

from datetime import timedelta
from functools import partial

from celery import current_app
from django.core.cache import cache

from accounts.models import utc_today
from games.engine.game import Result
from games.features.daily.models import Attempt, Deal
from games.features.daily.playing import StrongJob
from games.matches.bots import job_queues
from games.matches.models import Match

# After this long, a job that has given no answer counts as lost.
RETRY_SECONDS = 300
GIVEN_UP_AFTER = timedelta(days=7)


def try_soon(deal_id: int, result: list[int] | None = None) -> None:
    current_app.send_task("games.daily", [deal_id, result], ignore_result=True)


def try_deal(deal_id: int, result: list[int] | None = None) -> None:
    """Hand a deal to a search process, or store the rank and the score that it came back with."""
    untried = Deal.objects.filter(pk=deal_id, strong_rank=None)
    if result:
        untried.update(strong_rank=result[0], strong_score=result[1])
        # Whoever finished before the bot may still be looking at their result.
        finished = Attempt.objects.filter(deal=deal_id, match__ended_at__isnull=False)
        Match.objects.filter(pk__in=finished.values("match")).mark_changed()
    elif (deal := untried.first()) and cache.add(f"daily:{deal_id}", 1, RETRY_SECONDS):
        job_queues.reviews().submit(job_of(deal), partial(_deliver, deal))


def is_awaited(deal: Deal) -> bool:
    return deal.strong_rank is None and deal.day >= utc_today() - GIVEN_UP_AFTER


def retry_lost_deals() -> None:
    untried = Deal.objects.filter(day__gte=utc_today() - GIVEN_UP_AFTER, strong_rank=None)
    for deal_id in untried.order_by("pk").values_list("pk", flat=True):
        try_deal(deal_id)


def job_of(deal: Deal) -> StrongJob:
    return StrongJob(
        deal.game, deal.rules, deal.options, deal.seat_count, deal.position, deal.secret
    )


def _deliver(deal: Deal, result: Result) -> None:
    try_soon(deal.pk, [result.ranks[deal.position], result.scores[deal.position]])
