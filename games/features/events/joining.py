"""Joining and leaving an event."""

from django.utils.translation import gettext as _

from accounts.models import User, is_in_future
from games.features.events.editing import edit_event, require_not_over, require_organiser
from games.features.events.models import MOST_PLAYERS, Event, Participant
from games.matches.refusals import Conflict, Forbidden, NotFound
from games.matches.setup.admission import require_may_play


def join(event_id: str, user: User, *, program: bool = False) -> None:
    """A latecomer plays from the next round on. Asking twice is no error."""
    with edit_event(event_id) as event:
        known = event.participants.filter(user=user).first()
        if known and known.removed and not event.is_run_by(user):
            raise Forbidden(
                _("The organiser has taken you out of this event, and can bring you back.")
            )
        require_not_over(event)
        if known is None or known.withdrawn:
            require_place(event)
        require_may_play(user)
        if event.rated and is_in_future(user.unrated_until):
            raise Forbidden(_("You are barred from rated play, and this event is rated."))
        if event.rated and event.listed and program:
            raise Forbidden(_("A rated match is played by people, on the site’s own pages."))
        joined = {"withdrawn": False, "removed": False, "is_program": program}
        event.participants.update_or_create(user=user, defaults=joined)


def require_place(event: Event) -> None:
    require_not_over(event)
    if event.round >= event.rounds:
        raise Conflict(_("The last round has begun, so it is too late to join."))
    if event.participants.filter(withdrawn=False).count() >= MOST_PLAYERS:
        raise Conflict(_("This event is full: it has %d players.") % MOST_PLAYERS)


def withdraw(event_id: str, user: User) -> None:
    """They keep their points, and a match that they are in goes on."""
    with edit_event(event_id) as event:
        if not event.is_over:
            event.participants.filter(user=user).update(withdrawn=True)


def remove(event_id: str, organiser: User, person: str) -> None:
    with edit_event(event_id) as event:
        participant = _managed(event, organiser, person)
        participant.withdrawn = participant.removed = True
        participant.save()
        if participant.user_id == event.deputy_id:
            event.deputy = None


def bring_back(event_id: str, organiser: User, person: str) -> None:
    """Only someone whom the organiser took out. Whoever left by choice decides for themselves."""
    with edit_event(event_id) as event:
        participant = _managed(event, organiser, person)
        if participant.removed:
            require_place(event)
            participant.withdrawn = participant.removed = False
            participant.save()


def name_deputy(event_id: str, organiser: User, person: str) -> None:
    """Without a person, there is no deputy any more."""
    with edit_event(event_id) as event:
        if event.organiser_id != organiser.pk:
            raise Forbidden(_("Only the organiser can do that."))
        event.deputy = _managed(event, organiser, person).user if person else None


def _managed(event: Event, organiser: User, person: str) -> Participant:
    require_organiser(event, organiser)
    require_not_over(event)
    for participant in event.participants.exclude(user=None):
        if str(participant.pk) == person:
            return participant
    raise NotFound(_("That person is no longer here."))
