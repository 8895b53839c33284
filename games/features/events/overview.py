"""An event's rounds and standings, as its pages, its CSV and the API show them.

Results are read from the matches each time, so one that is annulled leaves the standings.
"""

from collections import defaultdict
from typing import Literal

from django.db.models import Count, Sum
from msgspec import Struct

from accounts.models import User
from games.catalog import find_game
from games.engine.game import AnyGame, ranks_by
from games.features.events.models import Event, Fixture, Participant
from games.features.events.standings import Result, standings_of
from games.matches.models import Ending, Match, Seat
from games.matches.render.words import number_duplicates

State = Literal["playing", "played", "abandoned", "void"]


class Player(Struct, frozen=True):
    """Someone at a table. A bot has no `person`."""

    name: str
    person: int | None
    rank: int | None
    points: float | None


class Table(Struct, frozen=True):
    round: int
    number: int
    match_id: str
    game: AnyGame
    state: State
    players: list[Player]
    is_final: bool
    correction: str

    @property
    def by_rank(self) -> list[Player]:
        return sorted(self.players, key=lambda player: player.rank or 0)


class Round(Struct):
    number: int
    tables: list[Table] = []
    byes: list[Player] = []


class Line(Struct, frozen=True):
    """A line of the standings. `by_round` has None where someone has no result."""

    participant: Participant
    name: str
    place: int
    points: float
    tie_break: float
    by_round: list[float | None]

    @property
    def has_played(self) -> bool:
        return any(points is not None for points in self.by_round)


class Overview(Struct, frozen=True):
    rounds: list[Round]
    standings: list[Line]

    @property
    def has_results(self) -> bool:
        return any(line.has_played for line in self.standings)

    @property
    def podium(self) -> list[Line]:
        return [line for line in self.standings if line.place <= 3 and line.has_played]

    @property
    def present(self) -> list[Line]:
        return [line for line in self.standings if not line.participant.withdrawn]

    @property
    def tables(self) -> list[Table]:
        return [table for each in self.rounds for table in each.tables]


class SeasonLine(Struct, frozen=True):
    name: str
    place: int
    points: float
    nights: int


def names_in(event: Event) -> dict[Participant, str]:
    """Namesakes are numbered, and an account keeps its name before a guest does."""
    everyone = list(event.participants.select_related("user"))
    known = sorted(
        (one for one in everyone if one.user), key=lambda one: bool(one.user and one.user.is_guest)
    )
    numbered = dict(zip(known, number_duplicates(map(str, known)), strict=True))
    return {one: numbered.get(one, str(one)) for one in everyone}


def overview_of(event: Event) -> Overview:
    # The fixtures are read first, so that nobody who joins meanwhile can be in one unnamed.
    fixtures = list(event.fixtures.filter(round__lte=event.round))
    named = names_in(event)
    names = {one.pk: name for one, name in named.items()}
    found = Match.objects.filter(fixture__event=event).only("game", "status", "ending", "annulled")
    matches = {match.pk: match for match in found}
    seats = defaultdict[str, list[tuple[str, int | None]]](list)
    rows = Seat.objects.filter(match__fixture__event=event).order_by("position")
    for match_id, name, rank in rows.values_list("match", "name", "rank"):
        seats[match_id].append((name, rank))

    rounds = [Round(number) for number in range(1, event.round + 1)]
    results, won = [], {}
    for fixture in fixtures:
        match = matches[fixture.match_id] if fixture.match_id else None
        at_table = seats[match.pk] if match else [("", 1)]
        state = _state(fixture, match)
        ranks = fixture.corrected_ranks or [rank for _name, rank in at_table if rank]
        if state in {"played", "abandoned"}:
            results.append(
                Result(fixture.people, ranks, fixture.is_final and fixture.round == event.round)
            )
            for person, points in zip(fixture.people, results[-1].points, strict=True):
                won[person, fixture.round] = float(points)
        people = dict(enumerate(fixture.people))
        players = [
            Player(
                names.get(people.get(seat, 0), name),
                people.get(seat),
                ranks[seat] if state == "played" else None,
                won.get((people.get(seat, 0), fixture.round)),
            )
            for seat, (name, _rank) in enumerate(at_table)
        ]
        if match:
            about = (match.pk, find_game(match.game), state, players, fixture.is_final)
            table = Table(fixture.round, fixture.number, *about, fixture.correction)
            rounds[fixture.round - 1].tables.append(table)
        else:
            rounds[fixture.round - 1].byes += players

    seated = {person for fixture in fixtures for person in fixture.people}
    shown = {one.pk: one for one in named if one.pk in seated or not one.withdrawn}
    lines = [
        Line(
            shown[standing.person],
            names[standing.person],
            standing.place,
            float(standing.points),
            float(standing.tie_break),
            [won.get((standing.person, each.number)) for each in rounds],
        )
        for standing in standings_of(list(shown), results)
    ]
    return Overview(rounds, lines)


def _state(fixture: Fixture, match: Match | None) -> State:
    if match is None:
        return "played"
    if match.annulled or match.ending == Ending.ABORTED:
        return "void"
    if match.ending == Ending.ABANDONED and not fixture.corrected_ranks:
        return "abandoned"
    return "played" if match.is_over else "playing"


def store_places(event: Event, overview: Overview) -> None:
    for line in overview.standings:
        line.participant.place = line.place if line.has_played else None
        line.participant.points = line.points
    changed = [line.participant for line in overview.standings]
    Participant.objects.bulk_update(changed, ["place", "points"])
    event.places_are_stale = False


def season_table(event: Event) -> list[SeasonLine]:
    """The points of a weekly event's nights added up, once there is more than one night."""
    nights = Event.objects.filter(season=event.season)
    if nights.count() < 2:
        return []
    played = Participant.objects.filter(event__in=nights, place__isnull=False, user__isnull=False)
    people = User.objects.filter(participations__in=played).annotate(
        points=Sum("participations__points"), nights=Count("participations")
    )
    # Points are whole twentieths, so rounding takes out only what adding floats has put in.
    totals = [(round(one.points, 2), one) for one in people.order_by("is_guest", "pk")]
    names = number_duplicates(one.name for _points, one in totals)
    places = ranks_by([points for points, _one in totals])
    lines = (
        SeasonLine(name, place, points, one.nights)
        for name, place, (points, one) in zip(names, places, totals, strict=True)
    )
    return sorted(lines, key=lambda line: line.place)
