"""What the log tells a host whose proxy or address is set up wrongly, once and in one line."""

import logging
from functools import lru_cache

from django.conf import settings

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


@lru_cache(256)
def _warn(line: str) -> None:
    logger.warning("%s", line)
