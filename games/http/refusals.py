"""Turning a refusal into an HTTP status and an error page."""

import logging
import re

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from accounts.models import User
from games.matches import refusals
from games.matches.refusals import NeedsLogin, NotFound, Refused, TooMany, Unavailable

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
# SQLite and Django tell these apart from other faults only by their words.
ROW_IS_GONE = re.compile("FOREIGN KEY constraint failed|did not affect any rows")
FOREIGN_KEY_VIOLATION = "23503"
MAY_BE_DELETION = (DatabaseError, User.DoesNotExist)

logger = logging.getLogger(__name__)


def as_refusal(response: HttpResponse, refusal: Refused) -> HttpResponse:
    response.status_code = STATUS[type(refusal)]
    if isinstance(refusal, TooMany | Unavailable):
        response["Retry-After"] = refusal.retry_after
    return response


class RefusalMiddleware(MiddlewareMixin):
    """Give a page of its own to a refusal that a view has no better place for."""

    # As the innermost middleware, this makes Django run all the others in one thread.
    async_capable = False

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        refusal = error if isinstance(error, Refused) else refusal_if_deleted(error)
        if refusal is None:
            return None
        context = {"reason": str(refusal), "needs_login": isinstance(refusal, NeedsLogin)}
        return as_refusal(render(request, "errors/refused.html", context), refusal)


def refusal_if_deleted(error: Exception) -> NotFound | None:
    is_gone = (
        isinstance(error, User.DoesNotExist)
        or getattr(error.__cause__, "sqlstate", "") == FOREIGN_KEY_VIOLATION
        or (isinstance(error, DatabaseError) and ROW_IS_GONE.search(str(error)))
    )
    if not is_gone:
        return None
    logger.warning("A write needed something that is deleted: %s", error)
    return NotFound(_("That can’t be done, because an account or a table has just been deleted."))
