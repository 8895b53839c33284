"""Finding an event, and `edit_event`, the one way to change it.

A match that ends locks its event. So no match may be locked while an event is.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.features.events.models import Event, Stage
from games.features.events.times import next_due
from games.matches.models import MATCH_ID_PATTERN
from games.matches.refusals import Conflict, Forbidden, NotFound


def events_of(user: User) -> QuerySet[Event]:
    """Those that a person organises, or has joined. A deputy is always one of the latter."""
    joined = user.participations.values_list("event", flat=True).order_by()
    return Event.objects.filter(Q(pk__in=joined) | Q(organiser=user))


def find_event(event_id: str, viewer: User | None) -> Event:
    """A hidden event is only for staff, and for the people who were in it already."""
    is_id = re.fullmatch(MATCH_ID_PATTERN, event_id)
    event = Event.objects.filter(pk=event_id).first() if is_id else None
    if event and not event.hidden:
        return event
    if event and viewer and (viewer.is_staff or events_of(viewer).filter(pk=event_id).exists()):
        return event
    raise NotFound(_("There is no event at this address."))


@contextmanager
def edit_event(event_id: str) -> Iterator[Event]:
    with transaction.atomic():
        event = Event.objects.select_for_update(no_key=True).get(pk=event_id)
        yield event
        save_event(event)


def save_event(event: Event) -> None:
    """Save an event, and end it first if there is nothing more to play, or nobody to play it."""
    if event.status == Stage.PLAYING and event.awaits_round:
        is_deserted = not event.participants.filter(withdrawn=False).exists()
        if is_deserted or event.round >= event.rounds:
            finish(event)
    event.revision += 1
    event.due_at = next_due(event)
    event.save()


def finish(event: Event) -> None:
    event.status, event.ended_at, event.draft = Stage.FINISHED, timezone.now(), None
    # The standings are told once more, as the final ones, if the event ends between two rounds.
    event.places_are_stale, event.told_round = True, 0


def require_organiser(event: Event, user: User) -> None:
    """The deputy counts as an organiser too."""
    if not event.is_run_by(user):
        raise Forbidden(_("Only the organiser can do that."))


def require_not_over(event: Event) -> None:
    if event.is_over:
        raise Conflict(_("This event is over."))
