"""Puts the API together, with its OpenAPI document and the reference page that shows it."""

from typing import Any

import msgspec
from csp.constants import SELF
from csp.decorators import csp_update
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from ninja import NinjaAPI
from ninja.operation import Operation

from games.catalog import current_games
from games.engine.record import Record
from games.matches.render.api_document import MatchDocument
from games.web.api import daily, events, lists, playing, tables
from games.web.api.documents import Games, History, LobbyDocument, OwnMatches
from games.web.api.errors import HANDLERS, Error
from games.web.api.requests import Bearer
from games.web.api.responses import SCHEMAS

INTRODUCTION = """\
A program can play every game here, live or over days. It opens or joins a table, reads the match, \
and sends one of the `legal` moves with the `prompt` that came with them.

Every call needs `Authorization: Bearer TOKEN`. [Get a token](/accounts/tokens/) in your \
settings. An account may make 100 calls a second.

A seat that is taken or played through a token is marked as a program’s, and its match is unrated. \
A token can’t act in a rated match, and sees it as a spectator until it is over."""
STREAM = """\
The WebSocket `/api/v1/matches/{match_id}/stream` takes the same `Authorization` header. It sends \
the match on connecting and after every change, and an `Error` for each message that it refuses.

It takes moves, as `{"move": …, "prompt": …}`, and no other command. Answer each `{"ping": X}` \
with `{"pong": X}` at once: a race credits the round trip that it measures that way.

It closes with code 1008 when its token is revoked. After any other close, connect again."""
TAGS = {
    "Lists": "What there is to play, and what you are playing.",
    "Tables": "A match is `open` until it begins. Each of these calls answers with the match.",
    "Playing": "A move names the prompt that it answers, so sending it twice plays it once.",
    "Events": "A club night or a league. Each of these calls answers with the event.",
    "Stream": STREAM,
}
RESPONSES = [
    MatchDocument,
    Games,
    LobbyDocument,
    OwnMatches,
    History,
    Record,
    events.EventDocument,
    Error,
]


class Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Operation) -> str:
        return operation.view_func.__name__

    def get_openapi_schema(self, *args: Any, **kwargs: Any) -> Any:
        document = super().get_openapi_schema(*args, **kwargs)
        document["components"]["schemas"] |= _response_schemas()
        return document


def _response_schemas() -> dict[str, Any]:
    schemas, views = _schemas_of(RESPONSES), []
    for game in current_games().values():
        # Every game calls its view `View`, so the names need a prefix.
        prefix = f"{game.slug}."
        schemas |= _schemas_of([game.view_type], prefix)
        views.append({"$ref": f"{SCHEMAS}{prefix}{game.view_type.__name__}"})
    not_begun = {"type": "object", "maxProperties": 0}
    schemas[MatchDocument.__name__]["properties"]["view"]["anyOf"] = [*views, not_begun]
    return schemas


def _schemas_of(types: list[Any], prefix: str = "") -> dict[str, Any]:
    _, schemas = msgspec.json.schema_components(types, ref_template=f"{SCHEMAS}{prefix}{{name}}")
    return {prefix + name: schema | {"title": prefix + name} for name, schema in schemas.items()}


api = Api(
    title="Tafel",
    version="1",
    description=INTRODUCTION,
    auth=Bearer(),
    docs_url=None,
    openapi_extra={"tags": [{"name": name, "description": text} for name, text in TAGS.items()]},
)
for module in (lists, tables, daily, playing, events):
    api.add_router("", module.router)
for kind, handler in HANDLERS.items():
    api.add_exception_handler(kind, handler)


@require_safe
@csp_update({"img-src": [SELF, "data:"]})
def reference(request: HttpRequest) -> HttpResponse:
    """Show django-ninja's Swagger UI. Its stylesheet has icons in `data:` URLs."""
    return api.docs.render_page(request, api)
