"""What the API takes, and the description of what it gives."""

from typing import Annotated, Any, Literal

import msgspec
from ninja import Field, Schema
from pydantic import StrictBool, StrictInt, StrictStr

from games.actions.seating import DEFAULT_BOT
from games.delivery.document import MatchDocument
from games.rules import current_games

LONGEST_TURN = 30 * 24 * 3600
REFERENCE = "#/components/schemas/{name}"


class NewMatch(Schema):
    game: Annotated[StrictStr, Field(json_schema_extra={"enum": [*current_games()]})]
    seats: Annotated[StrictInt, Field(ge=1, le=99)]
    options: dict[str, StrictBool | StrictInt | StrictStr] = {}
    speed: Literal["live", "async"] = "live"
    bots: Annotated[StrictInt, Field(ge=0, le=99)] = 0
    bot_level: StrictStr = DEFAULT_BOT
    turn_seconds: Annotated[StrictInt, Field(ge=1, le=LONGEST_TURN)] | None = None


class Move(Schema):
    move: StrictStr
    prompt: StrictStr | None


class Error(msgspec.Struct):
    code: str
    detail: str


def components() -> dict[str, Any]:
    """The schemas of the answers, with each game's View as one shape that `view` can have."""
    view_types = [game.view_type for game in current_games().values()]
    (_, _, *views), schemas = msgspec.json.schema_components(
        [MatchDocument, Error, *view_types], ref_template=REFERENCE
    )
    not_begun = {"type": "object", "maxProperties": 0}
    schemas["MatchDocument"]["properties"]["view"] = {"anyOf": [*views, not_begun]}
    return schemas


def answers(status: int = 200, schema: str | None = "MatchDocument") -> dict[str, Any]:
    def answer(description: str, name: str | None) -> dict[str, Any]:
        shape = {"$ref": REFERENCE.format(name=name)} if name else {"type": "object"}
        return {"description": description, "content": {"application/json": {"schema": shape}}}

    return {"responses": {status: answer("Done", schema), "4XX": answer("Refused", "Error")}}
