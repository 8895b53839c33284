"""When things are to happen to an event. Each moment follows from the event's own fields."""

from datetime import datetime, timedelta
from itertools import count

from django.db.models import Max
from django.utils import timezone

from games.features.events.models import Event, Stage

REMINDER_AHEAD = timedelta(hours=1)
# A league's players see the last table's result before the next round takes its place.
BETWEEN_ROUNDS = timedelta(seconds=10)
UNTIL_FORGOTTEN = timedelta(days=30)
# A weekly night must make way for the next.
UNTIL_NIGHT_IS_OVER = timedelta(days=1)


def next_due(event: Event) -> datetime | None:
    if event.places_are_stale:
        return timezone.now()
    moments = [reminds_at(event), round_opens_at(event), round_ends_at(event), lapses_at(event)]
    return min(filter(None, moments), default=None)


def reminds_at(event: Event) -> datetime | None:
    waits = event.status == Stage.OPEN and not event.reminded
    return event.starts_at - REMINDER_AHEAD if waits and event.starts_at else None


def date_of_round(event: Event, number: int) -> datetime | None:
    if number == 1 or not event.starts_at:
        return event.starts_at
    days = event.days_between_rounds
    return event.days_after_start(days * (number - 1)) if days else None


def round_opens_at(event: Event) -> datetime | None:
    """When a league's next round opens by itself. A live round waits for the organiser."""
    if not (event.is_league and event.awaits_round and event.starts_at):
        return None
    soonest = event.active_at + BETWEEN_ROUNDS
    return max(soonest, date_of_round(event, event.next_round) or soonest)


def round_ends_at(event: Event) -> datetime | None:
    """The time limit. Like a player's clock, it is given back whatever time the site was down."""
    if not (event.round_began_at and event.round_minutes):
        return None
    lost = event.fixtures.filter(round=event.round).aggregate(most=Max("match__downtime"))["most"]
    return event.round_began_at + timedelta(minutes=event.round_minutes) + (lost or timedelta())


def lapses_at(event: Event) -> datetime | None:
    """When an event that nobody goes on with is given up."""
    if not event.awaits_round:
        return None
    since = max(filter(None, [event.active_at, event.starts_at, round_opens_at(event)]))
    return since + (UNTIL_NIGHT_IS_OVER if event.weekly else UNTIL_FORGOTTEN)


def next_week(event: Event) -> datetime:
    """The first of its weekly times that is still to come."""
    return next(
        at for weeks in count(1) if (at := event.days_after_start(7 * weeks)) > timezone.now()
    )
