"""A `PlayerTable` as the API's JSON. The descriptions go into the OpenAPI document."""

from datetime import date, datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from games.engine.game import Result
from games.engine.options import OptionValue
from games.matches.render.tables import PlayerTable, PublicTable

MatchStatus = Literal["open", "playing", "finished", "aborted"]


def about(description: str) -> Meta:
    return Meta(description=description)


class PlayerDocument(Struct):
    """Whoever has a seat. Once the match has begun, the list of them is in seat order."""

    name: str
    bot: Annotated[str | None, about("The level, if one of the site’s bots has the seat.")]
    program: Annotated[bool, about("The seat was taken, or has moved, through a token.")]
    invited: Annotated[bool, about("The seat is held for someone who has yet to join.")]
    connected: bool
    away: Annotated[bool, about("A stand-in keeps the seat until its player comes back.")]
    resigned: bool


class MatchDocument(Struct):
    """A match, as the caller may see it."""

    id: str
    game: str
    status: MatchStatus
    version: Annotated[int, about("The length of the log.")]
    seat: Annotated[
        int | None, about("Yours, from 0. Null for a spectator, and until the seats are drawn.")
    ]
    prompt: Annotated[str | None, about("Names your open question. Send it back with the move.")]
    legal: Annotated[list[str], about("The moves that you may send now.")]
    view: Annotated[Any, about("All that you may see. It is empty until the match begins.")]
    deadline: Annotated[
        datetime | None, about("When your clock runs out, or else the next one that is shown.")
    ]
    result: Annotated[Result | None, about("Null until the match is finished.")]
    seats: int
    options: dict[str, OptionValue]
    speed: Annotated[str, about("`live`, or `async` for a match over days.")]
    turn_seconds: int | None
    paused: bool
    rated: Annotated[bool, about("While a rated match is in play, a token only watches it.")]
    players: list[PlayerDocument]
    guided: Annotated[bool, about("A tutorial with an arranged deal. It counts for nothing.")]
    daily: Annotated[date | None, about("The day in UTC, if this is a try at a daily deal.")]
    fairness_hash: Annotated[
        str, about("Commits to the secret behind every deal and die. Empty in a guided match.")
    ]
    revision: Annotated[int, about("Rises with every change, joins and pauses included.")]
    rematch: Annotated[str | None, about("The id of the rematch, if someone has asked for one.")]


def document_of(table: PlayerTable) -> MatchDocument:
    public, clock, begun = table.public, table.clock, table.view is not None
    return MatchDocument(
        id=public.id,
        game=public.game.slug,
        status=public.status,  # type: ignore[arg-type]
        version=public.version,
        seat=table.you.position if table.you and begun else None,
        prompt=table.prompt,
        legal=table.legal,
        view=table.view if begun else {},
        deadline=clock.ends_at if clock else None,
        result=public.outcome.standings,
        seats=public.settings.seat_count,
        options=dict(public.settings.options),
        speed=public.settings.speed,
        turn_seconds=public.settings.turn_seconds,
        paused=public.interruptions.paused,
        rated=public.settings.rated,
        players=players_at(public),
        guided=public.settings.is_tutorial,
        daily=public.settings.daily_on,
        fairness_hash=public.secret_hash,
        revision=public.revision,
        rematch=public.outcome.rematch_id,
    )


def players_at(public: PublicTable) -> list[PlayerDocument]:
    return [
        PlayerDocument(
            name=seat.name,
            bot=seat.bot or None,
            program=seat.is_program,
            invited=seat.reserved,
            connected=seat.connected,
            away=seat.away,
            resigned=seat.resigned,
        )
        for seat in public.seats
    ]
