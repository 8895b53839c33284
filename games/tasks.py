"""Celery's tasks. They are enqueued by name, and each is safe to run twice."""

from typing import Any

from allauth.usersessions.internal.flows.sessions import clear_expired
from celery import shared_task
from django.core.management import call_command

from games.features.alerts import actions as alerts
from games.features.announcements.delivery import forget_old_announcements, send_due_announcements
from games.features.daily.strong import retry_lost_deals, try_deal
from games.features.dashboard import health
from games.features.dashboard.models import count_today
from games.features.events.schedule import run_due_events
from games.features.house_numbers.trying import continue_trial, forget_old_drafts
from games.features.matchmaking.notices import tell_who_waits
from games.features.matchmaking.rounds import go_through_searches
from games.features.moderation import automatic_reports, reports
from games.features.notifications.rounds import deliver_due_notices
from games.features.notifications.subscriptions import forget_logged_out
from games.features.ratings import rebuilding
from games.features.replays import uploads
from games.features.reviews.actions import continue_review, resume_stalled_reviews
from games.features.tv.actions import forget_old_evenings
from games.matches.bots import search
from games.matches.clocks import run_deadlines
from games.matches.render import presence
from games.matches.setup import account_changes
from games.matches.store import archiving


@shared_task(name="games.wake")
def wake(match_id: str) -> None:
    run_deadlines.meet_deadlines(match_id)


@shared_task(name="games.sweep")
def sweep() -> None:
    run_deadlines.wake_overdue_matches()
    presence.forget_dead_processes()
    health.note_sweep()
    go_through_searches()


@shared_task(name="games.ponder")
def start_searches(match_id: str) -> None:
    search.start_searches(match_id)


@shared_task(name="games.review")
def review(match_id: str, found: dict[str, Any] | None = None) -> None:
    continue_review(match_id, found)


@shared_task(name="games.trial")
def trial(set_id: str, steps: int, tallies: list[dict[str, Any]]) -> None:
    continue_trial(set_id, steps, tallies)


@shared_task(name="games.daily")
def try_daily_deal(deal_id: int, result: list[int] | None = None) -> None:
    try_deal(deal_id, result)


@shared_task(name="games.archive")
def archive(match_id: str) -> None:
    archiving.archive_match(match_id)
    automatic_reports.watch_result(match_id)


@shared_task(name="games.notify")
def notify() -> None:
    send_due_announcements()
    deliver_due_notices()
    tell_who_waits()


@shared_task(name="games.events")
def run_events() -> None:
    run_due_events()


@shared_task(name="games.tidy")
def tidy() -> None:
    archiving.archive_backlog()
    archiving.delete_closed_tables()
    uploads.delete_old_uploads()
    alerts.delete_leftovers()
    resume_stalled_reviews()
    retry_lost_deals()
    count_today()
    call_command("clearsessions")
    rebuilding.recount_if_stale()


@shared_task(name="games.purge")
def purge() -> None:
    account_changes.purge_idle_guests()
    reports.forget_old_reports()
    # A session that was deleted without a signal leaves its address and browser behind.
    clear_expired()
    forget_logged_out()
    forget_old_announcements()
    forget_old_evenings()
    forget_old_drafts()


@shared_task(name="games.recount")
def recount() -> None:
    rebuilding.recount_if_stale()


@shared_task(name="games.ping")
def ping(key: str) -> None:
    health.answer_ping(key)
