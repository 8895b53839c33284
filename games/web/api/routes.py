"""The JSON API. docs/api.md describes it."""

from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.security import HttpBearer

from accounts.models import User
from accounts.tokens import user_with_token
from games.actions.change import find_table
from games.actions.claims import await_verdict
from games.actions.moves import play_move
from games.actions.opening import Setup, open_table
from games.actions.refusals import Invalid, NotFound, Refused
from games.actions.seating import take_seat
from games.delivery.document import document_of
from games.matches.frames import frame_for
from games.matches.table import Table
from games.web.api.schemas import Error, Move, NewMatch, answers, components
from games.web.limits import ACTIONS_OF_A_USER, throttle
from games.web.pages import history
from games.web.refusals import as_refusal


class ApiRequest(HttpRequest):
    auth: User


class Bearer(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        if user := user_with_token(token):
            throttle(ACTIONS_OF_A_USER, user.pk)
        return user


class Api(NinjaAPI):
    def get_openapi_schema(self, *args: Any, **kwargs: Any) -> Any:
        schema = super().get_openapi_schema(*args, **kwargs)
        schema["components"]["schemas"].update(components())
        return schema


api = Api(title="Tafel", version="1", auth=Bearer(), docs_url=None)


@api.post("/matches", response={201: None}, openapi_extra=answers(201))
def create_match(request: ApiRequest, new: NewMatch) -> HttpResponse:
    """Open an unlisted table with the caller seated. It starts when it is full."""
    if new.bots >= new.seats:
        raise Invalid(_("One seat is yours, so there must be fewer bots than seats."))
    setup = Setup(**new.dict(exclude={"bots", "bot_level"}), starts_when_full=True)
    table = open_table(request.auth, setup, bots=[new.bot_level] * new.bots, program=True)
    return _match(request, table, status=201)


@api.post("/matches/{match_id}/join", openapi_extra=answers())
def join_match(request: ApiRequest, match_id: str) -> HttpResponse:
    return _match(request, take_seat(match_id, request.auth, program=True))


@api.get("/matches/{match_id}", openapi_extra=answers())
def get_match(request: ApiRequest, match_id: str) -> HttpResponse:
    return _match(request, find_table(match_id))


@api.post("/matches/{match_id}/moves", openapi_extra=answers())
def make_move(request: ApiRequest, match_id: str, move: Move) -> HttpResponse:
    """Answer a prompt. The move is stored before this returns."""
    table = play_move(match_id, request.auth, move.move, move.prompt, program=True)
    return _match(request, await_verdict(table))


@api.get("/matches/{match_id}/record", openapi_extra=answers(schema=None))
def get_record(request: ApiRequest, match_id: str) -> HttpResponse:
    """The whole log, once the match is over."""
    return history.record(request, match_id)


@csrf_exempt
def no_such_call(request: HttpRequest) -> HttpResponse:
    return refused(request, NotFound(_("The API has no such call.")))


def refused(request: HttpRequest, refusal: Any) -> HttpResponse:
    return as_refusal(_json(Error(refusal.code, str(refusal))), refusal)


def malformed(request: HttpRequest, error: Any) -> HttpResponse:
    fault = error.errors[0]
    field = ".".join(map(str, fault["loc"][2:4])) or "body"
    return refused(request, Invalid(f"{field!a:.60}: {fault['msg']}."))


def unparsable(request: HttpRequest, error: Any) -> HttpResponse:
    return refused(request, Invalid(_("The body is not JSON.")))


def unauthorized(request: HttpRequest, error: Any) -> HttpResponse:
    detail = _("Send a valid token as “Authorization: Bearer TOKEN”.")
    response = _json(Error("unauthorized", detail), status=401)
    response["WWW-Authenticate"] = "Bearer"
    return response


api.add_exception_handler(Refused, refused)
api.add_exception_handler(ValidationError, malformed)
api.add_exception_handler(HttpError, unparsable)
api.add_exception_handler(AuthenticationError, unauthorized)


def _match(request: ApiRequest, table: Table, status: int = 200) -> HttpResponse:
    return _json(document_of(frame_for(table, request.auth.pk, "json")), status)


def _json(document: msgspec.Struct, status: int = 200) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(document), "application/json", status=status)
