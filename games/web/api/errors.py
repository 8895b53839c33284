"""Turns everything that can go wrong with a call into an `Error` in JSON."""

from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

from django.core.exceptions import TooManyFieldsSent
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from msgspec import Struct
from ninja.errors import AuthenticationError, HttpError, ValidationError

from games.http.refusals import MAY_BE_DELETION, as_refusal, refusal_if_deleted
from games.matches.refusals import Invalid, NotFound, Refused, TooLarge
from games.matches.render.api_document import about
from games.web.api.responses import as_json

View = Callable[..., HttpResponse]


class Error(Struct):
    """Why a call, or a message on the stream, was refused."""

    code: Annotated[str, about("For a program to act on.")]
    detail: Annotated[str, about("For a person to read.")]


def bad_token() -> Error:
    return Error("unauthorized", _("Send a valid token as “Authorization: Bearer TOKEN”."))


def refused(request: HttpRequest, refusal: Any) -> HttpResponse:
    return as_refusal(as_json(Error(refusal.code, str(refusal))), refusal)


def deleted_meanwhile(request: HttpRequest, error: Any) -> HttpResponse:
    if refusal := refusal_if_deleted(error):
        return refused(request, refusal)
    raise error


def malformed(request: HttpRequest, error: Any) -> HttpResponse:
    fault = error.errors[0]
    source, *place = fault["loc"]
    # For an error in the body, the path starts with the view's argument name, which we skip.
    field = ".".join(map(str, place[1:3] if source == "body" else place[-1:])) or source
    return refused(request, Invalid(f"{field!a:.60}: {fault['msg']}."))


def unparsable(request: HttpRequest, error: Any) -> HttpResponse:
    return refused(request, Invalid(_("The body is not JSON.")))


def overlong_query(request: HttpRequest, error: Any) -> HttpResponse:
    return refused(request, TooLarge(_("The query has too many fields.")))


def unauthorized(request: HttpRequest, error: Any) -> HttpResponse:
    response = as_json(bad_token(), status=401)
    response["WWW-Authenticate"] = "Bearer"
    return response


HANDLERS: dict[type[Exception], View] = {
    Refused: refused,
    **dict.fromkeys(MAY_BE_DELETION, deleted_meanwhile),
    ValidationError: malformed,
    HttpError: unparsable,
    TooManyFieldsSent: overlong_query,
    AuthenticationError: unauthorized,
}


@csrf_exempt
def no_such_call(request: HttpRequest) -> HttpResponse:
    return refused(request, NotFound(_("The API has no such call.")))


def refusing_methods_in_json(view: View) -> View:
    """Answer a wrong HTTP method in JSON. django-ninja uses plain text and calls no handler."""

    @wraps(view)
    def call(request: HttpRequest, **parameters: str) -> HttpResponse:
        response = view(request, **parameters)
        if not isinstance(response, HttpResponseNotAllowed):
            return response
        detail = _("This path takes only: %s.") % response["Allow"]
        refusal = as_json(Error("not_allowed", detail), status=405)
        refusal["Allow"] = response["Allow"]
        return refusal

    return call
