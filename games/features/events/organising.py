"""Making an event, changing it, and following it with another."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.names import tidy_name
from games.catalog import find_game
from games.engine.options import InvalidSetup
from games.features.events import news
from games.features.events.editing import (
    edit_event,
    require_not_over,
    require_organiser,
    save_event,
)
from games.features.events.joining import join
from games.features.events.models import (
    LONGEST_NAME,
    MOST_EVENTS_UNDER_WAY,
    MOST_ROUNDS,
    Event,
    Participant,
)
from games.features.events.times import next_week
from games.features.moderation.automatic_reports import watch_event_name
from games.matches.models import Speed
from games.matches.refusals import Conflict, Forbidden, Invalid, TooMany
from games.matches.render.words import fault_in_words
from games.matches.setup.admission import require_may_play

USUAL_TURN_SECONDS: dict[str, int] = {Speed.LIVE: 60, Speed.ASYNC: 24 * 3600}
FURTHEST_START = timedelta(days=366)
# Someone who types the present time has been a while over the rest of the form.
LATEST_START = timedelta(hours=1)
COPIED = (
    *("name", "organiser_id", "games", "rounds", "speed", "table_size", "seating", "has_final"),
    *("allows_bots", "rated", "listed", "turn_seconds", "round_minutes", "time_zone"),
    *("days_between_rounds", "announced", "hidden", "name_is_fixed", "numbers"),
)


@transaction.atomic
def create_event(
    organiser: User, *, plays: bool = True, program: bool = False, **settings: Any
) -> Event:
    if organiser.is_guest:
        raise Forbidden(_("Organising an event takes an account."))
    _require_allowance(organiser)
    event = Event(organiser=organiser, **settings)
    event.season = event.pk
    event.turn_seconds = event.turn_seconds or USUAL_TURN_SECONDS[event.speed]
    _check(event, organiser, changed=set(settings))
    save_event(event)
    watch_event_name(organiser, event.pk, event.name)
    if plays:
        join(event.pk, organiser, program=program)
    return Event.objects.get(pk=event.pk)


def change_event(event_id: str, organiser: User, settings: Mapping[str, Any]) -> None:
    """A new time limit holds for the round in play too. The rest waits for the next round."""
    with edit_event(event_id) as event:
        require_organiser(event, organiser)
        require_not_over(event)
        changed = {name for name, value in settings.items() if getattr(event, name) != value}
        if "name" in changed and event.name_is_fixed:
            raise Forbidden(_("A moderator has named this event, so its name stays."))
        for name in changed:
            setattr(event, name, settings[name])
        _check(event, organiser, changed)
        if "name" in changed:
            watch_event_name(organiser, event.pk, event.name)
        event.reminded &= "starts_at" not in changed
        event.active_at = timezone.now()
        if changed & {"games", "rounds", "table_size", "seating", "has_final", "allows_bots"}:
            event.draft = None


def next_season(event_id: str, organiser: User) -> Event:
    """Copy a finished event. A league keeps its players. Asking twice gives the same copy."""
    with edit_event(event_id) as event:
        require_organiser(event, organiser)
        if not event.is_over:
            raise Conflict(_("This event is not over yet."))
        if event.successor is None:
            _require_allowance(organiser)
            event.successor = _copy(event, organiser_id=event.organiser_id or organiser.pk)
            if event.is_league:
                news.tell_of_new_season(event.successor)
        return event.successor


def repeat_next_week(event: Event) -> None:
    event.successor = _copy(event, weekly=True, starts_at=next_week(event), season=event.season)


def begin_new_season(event_id: str, organiser: User) -> None:
    """A weekly event's table starts again with this night."""
    with edit_event(event_id) as event:
        require_organiser(event, organiser)
        require_not_over(event)
        event.season = event.pk


def _copy(event: Event, **changes: Any) -> Event:
    """A round seats all who have joined, so a live event starts with only its organisers."""
    copy = Event(**{name: getattr(event, name) for name in COPIED} | changes)
    copy.deputy_id = event.deputy_id
    save_event(copy)
    Participant.objects.bulk_create(
        Participant(event=copy, user=one.user, is_program=one.is_program, withdrawn=one.withdrawn)
        for one in event.participants.select_related("user").exclude(user=None)
        if event.is_run_by(one.user) or (event.is_league and not one.withdrawn)
    )
    return copy


def _require_allowance(organiser: User) -> None:
    require_may_play(organiser)
    if organiser.organised_events.filter(ended_at=None).count() >= MOST_EVENTS_UNDER_WAY:
        message = _("You have %d events under way. End one of them first.")
        raise TooMany(message % MOST_EVENTS_UNDER_WAY, retry_after=60)


def checked_name(typed: str) -> str:
    name = tidy_name(typed)
    if not 1 <= len(name) <= LONGEST_NAME:
        raise Invalid(_("An event needs a name of at most %d characters.") % LONGEST_NAME)
    return name


def _check(event: Event, organiser: User, changed: set[str]) -> None:
    event.name = checked_name(event.name)
    if organiser.is_muted and event.listed and changed & {"name", "listed"}:
        raise Forbidden(_("You are muted, so your event can’t be listed."))
    if organiser.is_muted and event.announced and changed & {"name", "announced"}:
        raise Forbidden(_("You are muted, so the group’s chat can’t be told of your event."))
    fewest = max(1, event.round + event.awaits_round)
    if not fewest <= event.rounds <= MOST_ROUNDS:
        limits = {"fewest": fewest, "most": MOST_ROUNDS}
        raise Invalid(_("The number of rounds must be from %(fewest)d to %(most)d.") % limits)
    if event.has_final and event.rounds < 2:
        raise Invalid(_("A final needs at least one round before it."))
    _check_games(event)
    if event.weekly and (event.is_league or not event.starts_at):
        raise Invalid(_("Only a live event with a start time can repeat every week."))
    if event.days_between_rounds and not event.is_league:
        raise Invalid(_("Only an event over days can have days between its rounds."))
    if event.starts_at and "starts_at" in changed:
        now = timezone.now()
        if not now - LATEST_START < event.starts_at < now + FURTHEST_START:
            raise Invalid(_("The start must be in the future, and within a year."))


def _check_games(event: Event) -> None:
    """A game with fewer seats than the table size is played at its own largest table."""
    try:
        games = [find_game(slug) for slug in event.games]
        for game in games:
            if event.table_size < min(game.seat_counts):
                game.checked_options(event.table_size, {})
        if event.table_size > max(max(game.seat_counts) for game in games):
            games[0].checked_options(event.table_size, {})
    except InvalidSetup as error:
        raise Invalid(fault_in_words(error)) from None
