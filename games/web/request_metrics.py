"""The metrics and the request log of this web process."""

import logging
import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from prometheus_client import Counter, Histogram

from accounts.middleware import PROBES

BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
REQUESTS = Counter("tafel_requests", "Requests answered.", ["view", "status"])
REQUEST_SECONDS = Histogram("tafel_request_seconds", "The time of a request.", buckets=BUCKETS)
SOCKET_ACTIONS = Histogram(
    "tafel_move_seconds",
    "From a move or command arriving on a socket to its being stored and rendered.",
    buckets=BUCKETS,
)

logger = logging.getLogger("tafel.requests")


def view_of(request: HttpRequest) -> str:
    """The view's name is logged in place of the path, which may hold a table's id or a key."""
    return request.resolver_match.view_name if request.resolver_match else "none"


class MetricsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        # The time is not kept in `request.META`, which allauth replaces when it resumes a form.
        started = time.perf_counter()
        response = self.get_response(request)
        if request.path_info not in PROBES:
            seconds = time.perf_counter() - started
            view, status = view_of(request), response.status_code
            REQUESTS.labels(view, status).inc()
            REQUEST_SECONDS.observe(seconds)
            fields = {"view": view, "status": status, "ms": round(1000 * seconds, 1)}
            logger.info("%.8s %s", request.method, view, extra={"fields": fields})
        return response
