"""Events in the tests' own database, made through the actions."""

from games.features.events.joining import join
from games.features.events.models import Event
from games.features.events.organising import create_event
from games.features.events.overview import overview_of
from games.features.events.results import matches_in_play
from games.features.events.rounds import start_round
from games.matches.models import Seat
from games.matches.play.interruptions import resign
from tests.harness.tables import person

NAMES = [
    "Ann",
    "Ben",
    "Cy",
    "Di",
    "Ed",
    "Flo",
    "Gil",
    "Hal",
    "Ivy",
    "Jo",
    "Kai",
    "Lu",
    "Max",
    "Nel",
]


def people(count):
    return [person(name) for name in NAMES[:count]]


def gathered(organiser, *others, **settings):
    usual = {"name": "Tuesday night", "games": ["mana-mana"], "rounds": 3}
    event = create_event(organiser, **usual | settings)
    for other in others:
        join(event.pk, other)
    return fresh(event)


def started(organiser, *others, **settings):
    event = gathered(organiser, *others, **settings)
    start_round(event.pk, organiser)
    return fresh(event)


def fresh(event):
    return Event.objects.get(pk=event.pk)


def concede_round(event):
    """At each table, everyone resigns but the person who is first in the alphabet."""
    for match_id in matches_in_play(fresh(event)):
        seats = list(Seat.objects.filter(match=match_id).order_by("name"))
        has_bots = any(seat.bot for seat in seats)
        for seat in [seat for seat in seats if seat.user][0 if has_bots else 1 :]:
            resign(match_id, seat.user)


def points(event):
    return {line.name: line.points for line in overview_of(fresh(event)).standings}


def tables(event):
    """The names at each table of the latest round, by seat."""
    latest = overview_of(fresh(event)).rounds[-1]
    return [[player.name for player in table.players] for table in latest.tables]


def key_of(event, user):
    return str(event.participants.get(user=user).pk)
