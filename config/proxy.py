from typing import Any

from django.conf import settings
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware


class BehindProxy(ProxyHeadersMiddleware):
    """Takes the client's address and scheme from a trusted proxy's headers, and nobody else's."""

    def __init__(self, application: Any) -> None:
        super().__init__(application, settings.TRUSTED_PROXIES)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        client, _port = scope.get("client") or (None, None)
        if (
            scope["type"] == "http"
            and client in self.trusted_hosts
            and settings.SECURE_SSL_REDIRECT
        ):
            # A proxy that doesn't state the scheme would otherwise be redirected for ever.
            scope["scheme"] = "https"
        await super().__call__(scope, receive, send)
