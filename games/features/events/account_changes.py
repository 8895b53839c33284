"""What merging, deleting and exporting an account do to its events."""

from accounts.models import User
from games.features.events.editing import edit_event, events_of, finish
from games.features.events.models import Event, Participant


def hand_over_events(guest: User, heir: User) -> None:
    """If both have played in one event, the guest keeps their results and plays no more."""
    for event_id in _ids(guest):
        with edit_event(event_id) as event:
            own = event.participants.get(user=guest)
            heirs = event.participants.filter(user=heir).first()
            if heirs and not (heirs.removed or _has_been_seated(event, heirs)):
                own.withdrawn = own.removed or (own.withdrawn and heirs.withdrawn)
                heirs.delete()
                heirs = None
            if heirs is None:
                own.user = heir
            else:
                heirs.removed |= own.removed
                heirs.withdrawn = heirs.removed or (heirs.withdrawn and own.withdrawn)
                heirs.save()
                own.withdrawn = True
            own.save()
            if event.deputy_id == guest.pk:
                event.deputy = heir
            if event.organiser_id == guest.pk:
                event.organiser = heir


def keeps_results(guest: User) -> bool:
    return guest.participations.filter(place__isnull=False).exists()


def leave_events(user: User) -> None:
    """The deputy takes over. Without one, only a league that has begun can go on by itself."""
    for event_id in _ids(user):
        with edit_event(event_id) as event:
            event.participants.filter(user=user).update(user=None, withdrawn=True)
            if event.deputy_id == user.pk:
                event.deputy = None
            if event.organiser_id == user.pk:
                event.organiser_id, event.deputy_id = event.deputy_id, None
            if event.organiser_id or event.is_over or (event.is_league and event.round):
                continue
            if event.round_began_at:
                event.rounds = event.round
            else:
                finish(event)


def export_events(user: User) -> dict[str, object]:
    own = {one.event_id: one for one in user.participations.all()}
    return {
        "events": [
            {
                "id": event.pk,
                "name": event.name,
                "organiser": event.organiser_id == user.pk,
                "deputy": event.deputy_id == user.pk,
                "joined": event.pk in own and not own[event.pk].withdrawn,
                "place": own[event.pk].place if event.pk in own else None,
                "points": own[event.pk].points if event.pk in own else None,
            }
            for event in events_of(user)
        ]
    }


def _ids(user: User) -> list[str]:
    return list(events_of(user).order_by("pk").values_list("pk", flat=True))


def _has_been_seated(event: Event, participant: Participant) -> bool:
    return any(
        participant.pk in people for people in event.fixtures.values_list("people", flat=True)
    )
