"""Warnings about a badly configured proxy, and the policy that lets a page open its socket."""

import logging
from collections.abc import Callable
from functools import lru_cache

from csp.constants import SELF
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

View = Callable[[HttpRequest], HttpResponse]

logger = logging.getLogger(__name__)


def unknown_host(host: str) -> None:
    _warn(
        f"Refused a request for the host {host!r:.100}. If that is this site, set TAFEL_URL to its "
        "address. If it is a proxy's name for the site, have the proxy pass on the Host header."
    )


def unknown_origin(origin: str, host: str) -> None:
    _warn(
        f"A page at {origin!r:.100} sent a form or opened a socket, which arrived for the host "
        f"{host!r:.100}. If that page is this site's, its proxy doesn't pass on the Host header. "
        "Set TAFEL_URL to the page's address."
    )


def unknown_proxy() -> None:
    remedy = "TAFEL_PROXIES to the proxy's" if settings.TAFEL_URL else "TAFEL_URL to the site's"
    _warn(
        "Requests come through a proxy that isn't trusted, so its visitors share one address "
        f"and its limits. Set {remedy} address."
    )


def no_sockets() -> None:
    _warn(
        "A page reaches the site but its WebSocket doesn't, so moves arrive late. A proxy must "
        "pass on WebSockets (the Upgrade and Connection headers) with their Host header."
    )


@require_safe
@never_cache
def no_socket(request: HttpRequest, match_id: str = "") -> HttpResponse:
    """A socket's URL got a plain request: a proxy dropped the upgrade, or a page reports it."""
    no_sockets()
    return HttpResponse("This address takes only WebSockets.\n", "text/plain", status=426)


def allow_sockets(get_response: View) -> View:
    """Middleware that names the site's sockets in each page's policy, as old Safari requires."""

    def middleware(request: HttpRequest) -> HttpResponse:
        page = get_response(request)
        if page.get("Content-Type", "").startswith("text/html"):
            # django-csp's decorator sets this too, but takes no values that depend on the request.
            sources = _socket_sources(request.get_host(), settings.TAFEL_URL)
            update = {**getattr(page, "_csp_update", {}), "connect-src": sources}
            page._csp_update = update  # type: ignore[attr-defined]
        return page

    return middleware


def _socket_sources(host: str, site_url: str) -> list[str]:
    # A proxy may have replaced the Host, or kept the scheme to itself.
    own = [f"http://{host}", f"https://{host}", site_url]
    # A policy has no way to name an IPv6 address.
    sockets = {f"ws{origin.removeprefix('http')}" for origin in own if origin and "[" not in origin}
    return [SELF, *sorted(sockets)]


@lru_cache(256)
def _warn(line: str) -> None:
    logger.warning("%s", line)
