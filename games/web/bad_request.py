"""The page for a request that Django refuses before any view sees it."""

from csp.constants import NONCE
from csp.decorators import csp_update
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.template.loader import render_to_string
from django.utils import translation

from games.http import proxy_faults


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
