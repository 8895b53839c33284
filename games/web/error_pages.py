"""The pages for a request that Django refuses, and for one that comes during an outage."""

import sys

from csp.constants import NONCE
from csp.decorators import csp_update
from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseServerError
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from kombu.exceptions import OperationalError as BrokerError
from redis.exceptions import RedisError

from accounts.middleware import PROBES
from games.features.site_settings.models import LastSeen
from games.http import proxy_faults
from games.http.process import process
from games.http.refusals import as_refusal
from games.matches.refusals import Unavailable
from games.web.api.errors import refused

OUTAGES = (InterfaceError, OperationalError, RedisError, BrokerError)


@csp_update({"style-src": [NONCE], "font-src": ["data:"], "img-src": ["data:"]})  # type: ignore[arg-type]
def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """An unknown host is refused static files too, so the page brings along all that it needs."""
    if isinstance(exception, DisallowedHost):
        proxy_faults.unknown_host(request.headers.get("Host", ""))
    context = {
        "unknown_host": isinstance(exception, DisallowedHost),
        "nonce": str(getattr(request, "csp_nonce", "")),
    }
    with translation.override(translation.get_language_from_request(request)):
        return HttpResponseBadRequest(render_to_string("400.html", context))


class OutageMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        path = request.path_info
        if process.is_cut_off and path not in PROBES and not path.startswith("/static/"):
            return _reconnecting(request)
        return None


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OUTAGES):
        return _reconnecting(request)
    return HttpResponseServerError(render_to_string("500.html", {"look": LastSeen.look}))


def _reconnecting(request: HttpRequest) -> HttpResponse:
    if request.path_info.startswith("/api/"):
        return refused(request, Unavailable())
    with translation.override(translation.get_language_from_request(request)):
        context = {"reconnecting": True, "look": LastSeen.look}
        page = HttpResponse(render_to_string("app/offline.html", context))
    add_never_cache_headers(page)
    if request.method == "GET":
        page["Refresh"] = 2 * Unavailable.retry_after
    return as_refusal(page, Unavailable())
