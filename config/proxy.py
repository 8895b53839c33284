"""Reading a proxy's headers, and warning about a proxy that isn't configured."""

from contextlib import suppress
from ipaddress import IPv6Address
from typing import Any

from django.conf import settings
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from games.http import proxy_faults


class BehindProxy(ProxyHeadersMiddleware):
    """Takes the client's address from a trusted proxy's headers, and nobody else's."""

    def __init__(self, application: Any) -> None:
        super().__init__(application, settings.TRUSTED_PROXIES)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "lifespan":
            self.read_headers(scope)
        await super().__call__(scope, receive, send)

    def read_headers(self, scope: Any) -> None:
        client, port = scope.get("client") or ("", 0)
        scope["client"] = (client := _unmapped(client), port)
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        if scope["type"] == "http" and _is_https(headers, client in self.trusted_hosts):
            scope["scheme"] = "https"
        if _has_unknown_origin(headers) and scope.get("method", "POST") == "POST":
            # 403_csrf.html asks for this.
            scope["has_unknown_origin"] = True
            proxy_faults.unknown_origin(headers[b"origin"], headers.get(b"host", ""))


def _unmapped(address: str) -> str:
    """A socket that listens on :: spells 127.0.0.1 as ::ffff:127.0.0.1."""
    with suppress(ValueError):
        return str(IPv6Address(address).ipv4_mapped or address)
    return address


def _is_https(headers: dict[bytes, str], from_a_trusted_proxy: bool) -> bool:
    """Any client is believed: another site can't forge these headers, and a lie gains nothing."""
    host = headers.get(b"host", "")
    said_so = headers.get(b"x-forwarded-proto") == "https"
    said_so |= headers.get(b"origin") == f"https://{host}"
    if from_a_trusted_proxy:
        # A proxy that doesn't state the scheme would otherwise be redirected for ever.
        return said_so or settings.SECURE_SSL_REDIRECT
    if not said_so or (settings.SECURE_SSL_REDIRECT and host != settings.SECURE_SSL_HOST):
        return False
    proxy_faults.unknown_proxy()
    return True


def _has_unknown_origin(headers: dict[bytes, str]) -> bool:
    host, origin = headers.get(b"host"), headers.get(b"origin", "null")
    return origin not in {"null", f"http://{host}", f"https://{host}", settings.TAFEL_URL}
