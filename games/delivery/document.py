"""A frame as the API's JSON."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

from games.delivery.frame import Frame
from games.engine.options import OptionValue
from games.engine.result import Result


class PlayerDocument(Struct):
    name: str
    bot: str | None
    connected: bool
    away: bool
    resigned: bool


class MatchDocument(Struct):
    """A match, as the caller may see it."""

    id: str
    game: str
    status: Literal["open", "playing", "finished", "aborted"]
    version: int
    seat: int | None
    prompt: str | None
    legal: list[str]
    view: Any
    deadline: datetime | None
    result: Result | None
    seats: int
    options: dict[str, OptionValue]
    speed: str
    turn_seconds: int | None
    paused: bool
    rated: bool
    players: list[PlayerDocument]
    fairness_hash: str
    revision: int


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
        result=scene.standings,
        seats=scene.seat_count,
        options=dict(scene.options),
        speed=scene.speed,
        turn_seconds=scene.turn_seconds,
        paused=scene.paused,
        rated=scene.rated,
        players=[
            PlayerDocument(c.name, c.bot or None, c.connected, c.away, c.resigned)
            for c in scene.chairs
        ],
        fairness_hash=scene.secret_hash,
        revision=scene.revision,
    )
