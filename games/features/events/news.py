"""Telling people of an event: on their open pages, by push and mail, and in the group's chat."""

from collections.abc import Callable
from datetime import timedelta

from django.utils import formats, timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.features.alerts.actions import show_alert, take_to
from games.features.announcements.actions import announce
from games.features.announcements.models import Topic
from games.features.events.models import Event, Participant, Stage
from games.features.events.overview import Overview
from games.features.notifications.outbox import write_event_notices
from games.features.notifications.wording import Line
from games.matches.models import Match
from games.matches.render.words import names

MOST_ANNOUNCED = 10
REMINDER_LASTS = timedelta(hours=1)


def remind(event: Event) -> None:
    people = list({*_joined(event), *filter(None, [event.organiser_id])})
    write_event_notices(people, event.pk)
    address, about = event.get_absolute_url(), {"name": event.name}
    show_alert(
        people, address, "events/reminder.html", about, lasts=REMINDER_LASTS, address=address
    )
    _announce(event, lambda: _("%(name)s starts within the hour.") % about)


def call_to_table(event: Event, match: Match, people: list[Participant]) -> None:
    if not event.is_league:
        take_to([one.user_id for one in people if one.user_id], match.get_absolute_url())


def tell_of_round(event: Event) -> None:
    """The people at a club night are in the room, so only its start is news elsewhere."""
    if event.is_league:
        write_event_notices(_joined(event), event.pk)
    if event.is_league or event.round == 1:
        _announce(event, lambda: f"{event.name}: {_round_has_begun(event)}")


def tell_of_standings(event: Event, overview: Overview) -> None:
    def words() -> str:
        after = _("%(name)s, the standings after round %(round)d:")
        heading = _("%(name)s is over. The final standings:") if event.is_over else after
        lines = (
            f"{line.place}. {line.name} ({formats.number_format(f'{line.points:g}')})"
            for line in overview.standings[:MOST_ANNOUNCED]
        )
        return "\n".join([heading % {"name": event.name, "round": event.round}, *lines])

    if event.is_league:
        write_event_notices(_joined(event), event.pk)
    if overview.has_results and (event.is_league or event.is_over):
        _announce(event, words)


def tell_of_new_season(event: Event) -> None:
    write_event_notices([pk for pk in _joined(event) if pk != event.organiser_id], event.pk)


def describe_event(user: User, event_id: str) -> Line | None:
    """A notice says how things stand when it is sent, or is dropped if that is no news."""
    event = Event.objects.get(pk=event_id)
    own = event.participants.filter(user=user, withdrawn=False).first()
    if not (own or event.is_run_by(user)):
        return None
    if event.status == Stage.OPEN and event.starts_at:
        start = formats.date_format(timezone.localtime(event.starts_at), _("l j F, H:i T"))
        detail = _("It starts on %(time)s.") % {"time": start}
    elif event.status == Stage.OPEN:
        detail = _("A new season is open, and you are in it.")
    elif event.is_league and event.round and own:
        state = _round_has_begun(event) if event.round_began_at else _round_is_over(event)
        detail = f"{state} {_place(own)}"
    else:
        return None
    games = names(game.name for game in event.distinct_games)
    return Line(event.name, f"({games})", detail.strip(), _("See"), event.get_absolute_url())


def _round_has_begun(event: Event) -> str:
    return _("Round %(round)d of %(rounds)d has begun.") % {
        "round": event.round,
        "rounds": event.rounds,
    }


def _round_is_over(event: Event) -> str:
    return _("The season is over.") if event.is_over else _("Round %d is over.") % event.round


def _place(own: Participant) -> str:
    return _("Your place: %d.") % own.place if own.place else ""


def _joined(event: Event) -> list[int]:
    joined = event.participants.filter(withdrawn=False).values_list("user", flat=True)
    return list(filter(None, joined))


def _announce(event: Event, words: Callable[[], str]) -> None:
    """The link lets anyone join, so a private event is announced only if its organiser asks."""
    if (event.listed or event.announced) and not event.hidden:
        announce(Topic.EVENTS, words, event.get_absolute_url())
