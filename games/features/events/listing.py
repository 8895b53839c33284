"""Events on other pages: the list, the front page, a profile and a table."""

from collections.abc import Iterable

from django.db.models import Count, F, Q, QuerySet
from msgspec.structs import replace

from accounts.models import User
from games.features.events.editing import events_of
from games.features.events.models import Event, Participant
from games.matches.models import Seat
from games.matches.render.tables import PlayerTable
from games.matches.store.loaded_match import LoadedMatch

MOST_LISTED = 50

# An event, and the place that someone took in it.
Entry = tuple[Event, int | None]


def coming_events(viewer: User | None, most: int = MOST_LISTED) -> list[Entry]:
    """The viewer's own come first, and then listed ones by their start."""
    order = (F("starts_at").asc(nulls_last=True), "-created_at", "pk")
    listed, own = Event.objects.filter(listed=True, hidden=False, ended_at=None), []
    if viewer:
        own = list(_counted(events_of(viewer).filter(ended_at=None)).order_by(*order)[:most])
        listed = listed.exclude(
            organiser__in=viewer.blocks.filter(only_mutes=False).values("target")
        )
    others = [event for event in _counted(listed).order_by(*order)[:most] if event not in own]
    return [(event, None) for event in [*own, *others][:most]]


def past_events(viewer: User | None) -> QuerySet[Event]:
    finished = Event.objects.filter(ended_at__isnull=False, round__gt=0)
    return _counted(finished.filter(_visible_to(viewer))).order_by("-ended_at", "pk")


def events_on_profile(person: User, viewer: User | None, most: int) -> list[Entry]:
    """A private event's address lets anyone in, so it is shown only to those who are in it."""
    played = person.participations.filter(place__isnull=False).values("event")
    theirs = (
        events_of(person).filter(round__gt=0)
        if viewer == person
        else Event.objects.filter(pk__in=played)
    )
    shown = _counted(theirs.filter(_visible_to(viewer))).order_by("-active_at", "pk")
    return with_places(shown[:most], person)


def with_places(events: Iterable[Event], person: User | None) -> list[Entry]:
    listed = list(events)
    theirs = Participant.objects.filter(user=person, event__in=listed) if person else []
    places = {one.event_id: one.place for one in theirs}
    return [(event, places.get(event.pk)) for event in listed]


def offer_way_back(
    loaded: LoadedMatch, seat: Seat | None, medium: str, table: PlayerTable
) -> PlayerTable:
    if not (loaded.match.in_event and loaded.match.is_over and seat):
        return table
    return replace(
        table,
        event_id=Event.objects.values_list("pk", flat=True).get(fixtures__match=loaded.match.pk),
    )


def show_event(loaded: LoadedMatch, user: User | None) -> dict[str, object]:
    if not loaded.match.in_event:
        return {}
    return {
        "event": Event.objects.filter(_visible_to(user), fixtures__match=loaded.match.pk).first()
    }


def _visible_to(viewer: User | None) -> Q:
    public = Q(listed=True, hidden=False)
    return public | Q(pk__in=events_of(viewer).values("pk")) if viewer else public


def _counted(events: QuerySet[Event]) -> QuerySet[Event]:
    counts = Q(participants__withdrawn=False) | Q(participants__place__isnull=False)
    return events.annotate(player_count=Count("participants", filter=counts))
