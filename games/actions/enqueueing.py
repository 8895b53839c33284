"""Tasks are sent by name, since their module lies above the actions."""

from datetime import datetime, timedelta

import msgspec
from celery import current_app
from django.utils import timezone

from games.features.reviews.analysis import Finding

# A countdown waits in a worker's memory, so later deadlines are left to the sweep.
NEAR = timedelta(seconds=10)


def wake_if_near(match_id: str, due_at: datetime) -> None:
    if due_at - timezone.now() < NEAR:
        current_app.send_task("games.wake", [match_id], eta=due_at, ignore_result=True)


def ponder_soon(match_id: str) -> None:
    current_app.send_task("games.ponder", [match_id], ignore_result=True)


def archive_soon(match_id: str) -> None:
    current_app.send_task("games.archive", [match_id], ignore_result=True)


def review_soon(match_id: str, finding: Finding | None = None) -> None:
    found = msgspec.to_builtins(finding)
    current_app.send_task("games.review", [match_id, found], ignore_result=True)
