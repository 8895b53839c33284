"""A frame as the API's JSON. The descriptions go into the OpenAPI document."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from games.engine.options import OptionValue
from games.engine.result import Result
from games.matches.render.tables import Frame, Scene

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
    guided: Annotated[bool, about("A lesson with an arranged deal. It counts for nothing.")]
    fairness_hash: Annotated[
        str, about("Commits to the secret behind every deal and die. Empty in a guided match.")
    ]
    revision: Annotated[int, about("Rises with every change, joins and pauses included.")]
    rematch: Annotated[str | None, about("The id of the rematch, if someone has asked for one.")]


def document_of(frame: Frame) -> MatchDocument:
    scene, clock, begun = frame.scene, frame.clock, frame.view is not None
    return MatchDocument(
        id=scene.id,
        game=scene.game.slug,
        status=scene.status,  # type: ignore[arg-type]
        version=scene.version,
        seat=frame.you.position if frame.you and begun else None,
        prompt=frame.prompt,
        legal=frame.legal,
        view=frame.view if begun else {},
        deadline=clock.ends_at if clock else None,
        result=scene.outcome.standings,
        seats=scene.settings.seat_count,
        options=dict(scene.settings.options),
        speed=scene.settings.speed,
        turn_seconds=scene.settings.turn_seconds,
        paused=scene.interruptions.paused,
        rated=scene.settings.rated,
        players=players_at(scene),
        guided=scene.settings.guided,
        fairness_hash=scene.secret_hash,
        revision=scene.revision,
        rematch=scene.outcome.rematch_id,
    )


def players_at(scene: Scene) -> list[PlayerDocument]:
    return [
        PlayerDocument(
            name=chair.name,
            bot=chair.bot or None,
            program=chair.is_program,
            invited=chair.reserved,
            connected=chair.connected,
            away=chair.away,
            resigned=chair.resigned,
        )
        for chair in scene.chairs
    ]
