"""Refusals as HTTP."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from games.actions import refusals
from games.actions.refusals import NeedsLogin, Refused, TooMany, Unavailable
from games.web.deleted import refusal_if_deleted

STATUS = {
    refusals.Forbidden: 403,
    refusals.NeedsLogin: 403,
    refusals.NotFound: 404,
    refusals.Conflict: 409,
    refusals.Stale: 409,
    refusals.TooLarge: 413,
    refusals.Illegal: 422,
    refusals.Invalid: 422,
    refusals.TooMany: 429,
    refusals.Unavailable: 503,
}


def as_refusal(response: HttpResponse, refusal: Refused) -> HttpResponse:
    response.status_code = STATUS[type(refusal)]
    if isinstance(refusal, TooMany | Unavailable):
        response["Retry-After"] = refusal.retry_after
    return response


class RefusalMiddleware(MiddlewareMixin):
    """Give a page of its own to a refusal that a view has no better place for."""

    # As the innermost, this makes Django run the rest in one thread, not hop twice for each.
    async_capable = False

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        refusal = error if isinstance(error, Refused) else refusal_if_deleted(error)
        if refusal is None:
            return None
        context = {"reason": str(refusal), "needs_login": isinstance(refusal, NeedsLogin)}
        return as_refusal(render(request, "errors/refused.html", context), refusal)
