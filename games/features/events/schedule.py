"""What happens to events by themselves. All of this is safe to run twice, or too early."""

import logging
from datetime import datetime, timedelta

from django.db import OperationalError
from django.utils import timezone

from games.features.events import news
from games.features.events.editing import edit_event, finish
from games.features.events.models import Event, Stage
from games.features.events.organising import repeat_next_week
from games.features.events.overview import overview_of, store_places
from games.features.events.results import matches_in_play, stop_match
from games.features.events.rounds import start_round
from games.features.events.times import (
    UNTIL_FORGOTTEN,
    lapses_at,
    next_week,
    reminds_at,
    round_ends_at,
    round_opens_at,
)
from games.matches.clocks.heartbeat import site_was_up_at
from games.matches.refusals import Conflict

MOST_AT_ONCE = 20
RETRY_AFTER = timedelta(minutes=1)

logger = logging.getLogger(__name__)


def run_due_events() -> None:
    due = Event.objects.filter(due_at__lte=timezone.now()).order_by("due_at", "pk")
    for event_id in due.values_list("pk", flat=True)[:MOST_AT_ONCE]:
        try:
            _run(event_id)
        except OperationalError:
            raise
        except Conflict:
            # A round waits for more players, or for the end of maintenance.
            _put_off(event_id)
        except Exception:
            # One event that fails must not keep the others waiting.
            logger.exception("Event %s could not go on.", event_id)
            _put_off(event_id)


def _run(event_id: str) -> None:
    with edit_event(event_id) as event:
        if _has_come(lapses_at(event)):
            _lapse(event)
        if _has_come(reminds_at(event)):
            event.reminded = True
            news.remind(event)
        if event.places_are_stale:
            _publish_results(event)
    if (limit := round_ends_at(event)) and _has_come(limit) and site_was_up_at(limit):
        still_held = [match for match in matches_in_play(event) if not stop_match(match)]
        if still_held:
            _put_off(event_id)
    elif _has_come(round_opens_at(event)):
        start_round(event_id, None, event.next_round)


def _lapse(event: Event) -> None:
    """A weekly night to which nobody came moves on to the next week, for a month or so."""
    is_skipped = event.weekly and event.status == Stage.OPEN
    if is_skipped and not _has_come(event.active_at + UNTIL_FORGOTTEN):
        event.starts_at, event.reminded = next_week(event), False
    else:
        finish(event)


def _publish_results(event: Event) -> None:
    overview = overview_of(event)
    store_places(event, overview)
    if event.round_began_at is None and event.told_round < event.round:
        event.told_round = event.round
        news.tell_of_standings(event, overview)
    if (
        event.is_over
        and event.weekly
        and event.round
        and event.organiser_id
        and not event.successor_id
    ):
        repeat_next_week(event)


def _has_come(moment: datetime | None) -> bool:
    return moment is not None and moment <= timezone.now()


def _put_off(event_id: str) -> None:
    Event.objects.filter(pk=event_id).update(due_at=timezone.now() + RETRY_AFTER)
