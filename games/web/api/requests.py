"""What a call sends: its token, and the body or query that django-ninja checks with pydantic."""

from typing import Annotated, Literal

from django.http import HttpRequest
from ninja import Field, Schema
from ninja.security import HttpBearer
from pydantic import ConfigDict, JsonValue, StrictBool, StrictInt, StrictStr
from pydantic.config import JsonDict

from accounts.models import User
from accounts.tokens import user_with_token
from games.catalog import current_games
from games.catalog.bots import LEVELS
from games.http.limits import ACTIONS_OF_A_USER, throttle
from games.matches.setup.seating import DEFAULT_BOT

LONGEST_TURN = 30 * 24 * 3600
SEAT_COUNTS = sorted(count for game in current_games().values() for count in game.seat_counts)

# These limits are only for the OpenAPI document. The actions and the history's search form
# enforce them, because their error messages are clearer than pydantic's.
Slug = Annotated[StrictStr, Field(json_schema_extra={"enum": [*current_games()]})]
Day = Annotated[str, Field(json_schema_extra={"format": "date"})]
SEATS: JsonDict = {"minimum": SEAT_COUNTS[0], "maximum": SEAT_COUNTS[-1]}
BOTS: JsonDict = {"maximum": SEAT_COUNTS[-1] - 1}

Speed = Literal["live", "async"]


class ApiRequest(HttpRequest):
    auth: User


class Bearer(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        if user := user_with_token(token):
            throttle(ACTIONS_OF_A_USER, user.pk)
        return user


def example(**body: JsonValue) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [body]})


class NewMatch(Schema):
    model_config = example(game="mana-mana", seats=3, bots=2)

    game: Slug
    seats: StrictInt = Field(
        ge=1, le=99, json_schema_extra=SEATS, description="One of the game’s `seat_counts`."
    )
    options: dict[str, StrictBool | StrictInt | StrictStr] = Field(
        {}, description="The game’s options and house numbers, by name."
    )
    speed: Speed = Field(
        "live", description="`async` is over days, where bots move at once. A race must be live."
    )
    bots: StrictInt = Field(
        0, ge=0, le=99, json_schema_extra=BOTS, description="How many seats the site’s bots take."
    )
    bot_level: Literal[LEVELS] = Field(  # type: ignore[valid-type]
        DEFAULT_BOT, description="One of the game’s `bot_levels`."
    )
    turn_seconds: StrictInt | None = Field(
        None, ge=1, le=LONGEST_TURN, description="Without it there is no clock."
    )


class Move(Schema):
    model_config = example(move="take red 1", prompt="12")

    move: StrictStr = Field(description="One of the match’s `legal` moves.")
    prompt: StrictStr | None = Field(description="The `prompt` that came with them.")


class Invitation(Schema):
    model_config = example(name="Ann")

    name: StrictStr = Field(
        max_length=150, pattern=r"^[^\x00]*$", description="An account’s name, in any letter case."
    )


class Paging(Schema):
    page: int = Field(1, ge=1, description="A page past the last is empty.")


class HistoryQuery(Paging):
    game: Slug | None = None
    opponent: str | None = Field(
        None,
        description="An account’s name, or else that of a guest or a bot, or else part of a name."
        " `guest:NAME` finds only guests.",
    )
    result: Literal["won", "lost"] | None = Field(
        None, description="To have won is to rank first, alone or shared."
    )
    speed: Speed | None = None
    since: Day | None = Field(None, description="The first day, in your account’s time zone.")
    until: Day | None = Field(None, description="The last day.")
