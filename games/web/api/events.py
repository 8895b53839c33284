"""The calls that make, join and run an event, and the JSON that they answer with."""

from datetime import datetime
from typing import Annotated, Any, Literal

from django.http import HttpResponse
from msgspec import Struct
from ninja import Field, Router, Schema
from pydantic import AwareDatetime, StrictBool, StrictInt, StrictStr

from games.catalog import current_games
from games.features.events import joining
from games.features.events.editing import find_event, require_organiser
from games.features.events.models import LONGEST_NAME, MOST_ROUNDS
from games.features.events.organising import create_event
from games.features.events.overview import Table, overview_of
from games.features.events.results import end_event
from games.features.events.rounds import start_round
from games.http.limits import TABLES_OF_A_USER, throttle
from games.matches.numbers import STANDARD
from games.matches.render.api_document import about
from games.web.api.requests import LONGEST_TURN, SEAT_COUNTS, ApiRequest, Slug, Speed, example
from games.web.api.responses import answers, as_json

LONGEST_ROUND_DAYS = 90

router = Router(tags=["Events"])


class NewEvent(Schema):
    model_config = example(name="Tuesday night", games=["mana-mana"], rounds=3)

    name: StrictStr = Field(json_schema_extra={"minLength": 1, "maxLength": LONGEST_NAME})
    games: list[Slug] = Field(
        min_length=1,
        max_length=MOST_ROUNDS,
        description="Round n plays the n-th, and the list repeats.",
    )
    rounds: StrictInt = Field(ge=1, le=MOST_ROUNDS)
    speed: Speed = Field(
        "live", description="`async` is a league, whose rounds open by themselves."
    )
    table_size: StrictInt = Field(4, ge=SEAT_COUNTS[0], le=SEAT_COUNTS[-1])
    seating: Literal["mixed", "swiss"] = "mixed"
    plays: StrictBool = Field(True, description="Whether you join it yourself.")
    final: StrictBool = Field(
        False, description="In the last round, the best play for the top places."
    )
    bots: StrictBool = Field(True, description="Without bots to fill seats, there are byes.")
    rated: StrictBool = False
    listed: StrictBool = False
    announced: StrictBool = Field(
        False, description="Tell the group’s chat even if it is not listed."
    )
    starts_at: AwareDatetime | None = None
    weekly: StrictBool = Field(False, description="For a live event with a start.")
    turn_seconds: StrictInt | None = Field(
        None, ge=1, le=LONGEST_TURN, description="Without it, a minute live and a day over days."
    )
    round_minutes: StrictInt | None = Field(
        None, ge=1, le=LONGEST_ROUND_DAYS * 1440, description="Then tables end as they stand."
    )
    days_between_rounds: StrictInt | None = Field(None, ge=1, le=LONGEST_ROUND_DAYS)


class EventTable(Struct):
    round: int
    number: int
    match: str
    players: Annotated[list[str], about("By seat, with any bots.")]
    ranks: Annotated[list[int] | None, about("By seat. Null unless the table has a result.")]
    correction: Annotated[str | None, about("The organiser’s reason for changing the ranks.")]


class Bye(Struct):
    round: int
    name: str


class Standing(Struct):
    name: str
    place: int
    points: float
    tie_break: Annotated[float, about("The mean of the opponents’ points.")]
    withdrawn: bool


class EventDocument(Struct):
    id: str
    name: str
    status: Annotated[str, about("`open`, `playing` or `finished`.")]
    round: Annotated[int, about("The latest round that has begun, or 0.")]
    rounds: int
    games: list[str]
    speed: str
    table_size: int
    seating: str
    starts_at: datetime | None
    tables: Annotated[list[EventTable], about("Those of every round so far.")]
    byes: list[Bye]
    standings: list[Standing]


@router.post(
    "/events", summary="Make an event", **answers(409, 422, shape=EventDocument, status=201)
)
def make_event(request: ApiRequest, new: NewEvent) -> HttpResponse:
    """You are its organiser."""
    throttle(TABLES_OF_A_USER, request.auth.pk)
    settings: dict[str, Any] = new.dict(exclude={"final", "bots"}) | {
        "has_final": new.final,
        "allows_bots": new.bots,
        "numbers": dict.fromkeys(current_games(), STANDARD),
    }
    event = create_event(request.auth, program=True, time_zone=request.auth.time_zone, **settings)
    return _as_event(request, event.pk, status=201)


@router.get("/events/{event_id}", summary="An event", **answers(404, shape=EventDocument))
def get_event(request: ApiRequest, event_id: str) -> HttpResponse:
    return _as_event(request, event_id)


@router.post(
    "/events/{event_id}/join", summary="Join an event", **answers(404, 409, shape=EventDocument)
)
def join_event(request: ApiRequest, event_id: str) -> HttpResponse:
    """You are seated in every round from the next on, connected or not."""
    joining.join(find_event(event_id, request.auth).pk, request.auth, program=True)
    return _as_event(request, event_id)


@router.post(
    "/events/{event_id}/withdraw", summary="Leave an event", **answers(404, shape=EventDocument)
)
def withdraw(request: ApiRequest, event_id: str) -> HttpResponse:
    """You keep your points. A match that you are in goes on, unless you resign it."""
    joining.withdraw(find_event(event_id, request.auth).pk, request.auth)
    return _as_event(request, event_id)


@router.post(
    "/events/{event_id}/next-round",
    summary="Start a round",
    **answers(404, 409, shape=EventDocument),
)
def next_round(request: ApiRequest, event_id: str) -> HttpResponse:
    """Only as the organiser, and when no match of the event is in play."""
    start_round(find_event(event_id, request.auth).pk, request.auth)
    return _as_event(request, event_id)


@router.post("/events/{event_id}/end", summary="End an event", **answers(404, shape=EventDocument))
def end(request: ApiRequest, event_id: str) -> HttpResponse:
    """Only as the organiser. Its tables end as they stand."""
    require_organiser(find_event(event_id, request.auth), request.auth)
    end_event(event_id)
    return _as_event(request, event_id)


def _as_event(request: ApiRequest, event_id: str, status: int = 200) -> HttpResponse:
    event = find_event(event_id, request.auth)
    overview = overview_of(event)
    document = EventDocument(
        id=event.pk,
        name=event.name,
        status=str(event.status),
        round=event.round,
        rounds=event.rounds,
        games=event.games,
        speed=event.speed,
        table_size=event.table_size,
        seating=event.seating,
        starts_at=event.starts_at,
        tables=[_as_table(table) for table in overview.tables],
        byes=[Bye(each.number, player.name) for each in overview.rounds for player in each.byes],
        standings=[
            Standing(line.name, line.place, line.points, line.tie_break, line.participant.withdrawn)
            for line in overview.standings
        ],
    )
    return as_json(document, status)


def _as_table(table: Table) -> EventTable:
    names = [player.name for player in table.players]
    ranks = [player.rank for player in table.players if player.rank] or None
    return EventTable(
        table.round, table.number, table.match_id, names, ranks, table.correction or None
    )
