"""Celery's tasks. Actions enqueue them by name, and each is safe to run twice."""

from typing import Any

from celery import shared_task
from django.core.management import call_command

from accounts.logins import forget_browsers_left_over
from games.actions import (
    archiving,
    census,
    flagging,
    health,
    people,
    pondering,
    presence,
    rebuilding,
    reporting,
    reviewing,
    timekeeping,
    uploading,
)
from games.notifications.rounds import deliver_due_notices
from games.notifications.subscriptions import forget_logged_out


@shared_task(name="games.wake")
def wake(match_id: str) -> None:
    timekeeping.meet_deadlines(match_id)


@shared_task(name="games.sweep")
def sweep() -> None:
    timekeeping.wake_overdue_matches()
    presence.forget_dead_processes()
    health.note_sweep()


@shared_task(name="games.ponder")
def ponder(match_id: str) -> None:
    pondering.ponder(match_id)


@shared_task(name="games.review")
def review(match_id: str, found: dict[str, Any] | None = None) -> None:
    reviewing.review_on(match_id, found)


@shared_task(name="games.archive")
def archive(match_id: str) -> None:
    archiving.archive_match(match_id)
    flagging.watch_result(match_id)


@shared_task(name="games.notify")
def notify() -> None:
    deliver_due_notices()


@shared_task(name="games.tidy")
def tidy() -> None:
    archiving.archive_backlog()
    archiving.delete_closed_tables()
    uploading.delete_old_uploads()
    reviewing.resume_stalled_reviews()
    census.take_census()
    call_command("clearsessions")
    rebuilding.recount_if_stale()


@shared_task(name="games.purge")
def purge() -> None:
    people.purge_idle_guests()
    reporting.forget_old_reports()
    forget_browsers_left_over()
    forget_logged_out()


@shared_task(name="games.recount")
def recount() -> None:
    rebuilding.recount_if_stale()


@shared_task(name="games.ping")
def ping(key: str) -> None:
    health.answer_ping(key)
