"""Sends the API's responses, and describes them for the OpenAPI document.

Responses are msgspec structs, because they contain the games' own views and records.
django-ninja understands only pydantic, so it can neither encode nor describe them.
"""

from typing import Any, TypeVar

import msgspec
from django.db.models import Model, QuerySet
from django.http import HttpResponse

from games.matches.hooks import require_may_see
from games.matches.render.api_document import MatchDocument, document_of
from games.matches.render.player_table import table_for
from games.matches.store.loaded_match import LoadedMatch
from games.web.api.requests import ApiRequest

SCHEMAS = "#/components/schemas/"
COMMON_ERRORS = {
    401: "`unauthorized`: the token is missing, unknown or revoked.",
    403: "`forbidden`: it is not yours to do, the match is rated, or it is a daily deal "
    "that you have yet to play.",
    405: "`not_allowed`: the path doesn’t take this method. `Allow` lists those that it takes.",
    413: "`too_large`: the body is over 64 KB, or the query has over 1,000 fields.",
    429: "`too_many`: a limit is reached. Wait for `Retry-After` seconds.",
    503: "`unavailable`: the site is reconnecting. A move can safely be sent again.",
}
OTHER_ERRORS = {
    404: "`not_found`: there is no such match, event or game.",
    409: "`stale`: the prompt was already answered, or the race was lost. "
    "`conflict`: the table or the event is not in a state for this.",
    422: "`illegal`: the rules refuse the move. `invalid`: the request is malformed.",
}
HEADERS = {
    401: ("WWW-Authenticate", "string"),
    405: ("Allow", "string"),
    429: ("Retry-After", "integer"),
    503: ("Retry-After", "integer"),
}
PAGE_LENGTH = 50

Row = TypeVar("Row", bound=Model)


def as_json(document: msgspec.Struct, status: int = 200) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(document), "application/json", status=status)


def as_match(request: ApiRequest, loaded: LoadedMatch, status: int = 200) -> HttpResponse:
    require_may_see(loaded.match, request.auth.pk)
    return as_json(document_of(table_for(loaded, request.auth.pk, "json")), status)


def answers(
    *refusals: int, shape: type[msgspec.Struct] = MatchDocument, status: int = 200
) -> dict[str, Any]:
    """Build a route's keyword arguments from its response and its statuses in `OTHER_ERRORS`."""
    reasons = COMMON_ERRORS | {refusal: OTHER_ERRORS[refusal] for refusal in refusals}
    responses = {status: _response("Done.", shape.__name__)}
    for refusal, reason in sorted(reasons.items()):
        responses[refusal] = _response(reason, "Error")
    for refusal, (name, kind) in HEADERS.items():
        responses[refusal]["headers"] = {name: {"required": True, "schema": {"type": kind}}}
    return {"response": {status: None}, "openapi_extra": {"responses": responses}}


def _response(description: str, shape: str) -> dict[str, Any]:
    schema = {"$ref": SCHEMAS + shape}
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def page_of(rows: QuerySet[Row], number: int) -> tuple[QuerySet[Row], int, int | None]:
    """Return the page's rows, the count of all rows, and the number of the next page."""
    count = rows.count()
    start = min((number - 1) * PAGE_LENGTH, count)
    end = start + PAGE_LENGTH
    return rows[start:end], count, number + 1 if end < count else None
