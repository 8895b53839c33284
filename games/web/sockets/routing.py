"""The sockets' URLs, and the checks of origin, login, token and rate in front of them."""

import asyncio
from collections import Counter
from collections.abc import Coroutine
from typing import Any, TypeVar

from asgiref.sync import sync_to_async
from channels.auth import get_user
from channels.db import database_sync_to_async
from channels.routing import URLRouter
from channels.sessions import CookieMiddleware, SessionMiddleware
from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.urls import re_path

from accounts.addresses import network_of
from accounts.cookies import other_names_with_a_login
from accounts.tokens import bearer_token, user_with_token
from games.features.alerts.socket import AlertSocket
from games.features.lobby.socket import LobbySocket
from games.http.limits import MOST_SOCKETS_OF_A_VISITOR, SOCKETS_OF_A_VISITOR, throttle
from games.matches.models import MATCH_ID_PATTERN
from games.matches.refusals import TooMany
from games.web.sockets.connect_limiter import Application, ConnectLimiter
from games.web.sockets.stream import StreamSocket
from games.web.sockets.table import TableSocket
from games.web.sockets.tv import TvSocket

MATCH_ID = f"(?P<match_id>{MATCH_ID_PATTERN})"
T = TypeVar("T")

_open_sockets = Counter[object]()


def by_cookie(application: Application) -> Application:
    """Any page can make a browser send its cookies, so only this site's own are let in."""
    logged_in: Any = CookieMiddleware(_with_session(_admitted(application)))

    async def check_origin(scope: Any, receive: Any, send: Any) -> None:
        host, origin = _header(scope, b"host"), _header(scope, b"origin")
        own = origin and origin in {f"http://{host}", f"https://{host}", settings.TAFEL_URL}
        await (logged_in if own else deny)(scope, receive, send)

    return check_origin


def by_token(application: Application) -> Application:
    async def check_token(scope: Any, receive: Any, send: Any) -> None:
        token = bearer_token(_header(scope, b"authorization"))
        user = await _apart(database_sync_to_async(user_with_token)(token)) if token else None
        scope = {**scope, "user": user, "token": token}
        await (_admitted(application) if user else deny)(scope, receive, send)

    return check_token


async def deny(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


def _with_session(application: Application) -> Any:
    async def with_user(scope: Any, receive: Any, send: Any) -> None:
        # Channels' `AuthMiddleware` gives a lazy user, whose every attribute is slow to read.
        await application({**scope, "user": await _apart(get_user(scope))}, receive, send)

    logged_in: Any = SessionMiddleware(with_user)

    async def find_login(scope: Any, receive: Any, send: Any) -> None:
        cookies = scope["cookies"]
        if settings.SESSION_COOKIE_NAME not in cookies:
            for name in await database_sync_to_async(other_names_with_a_login)(cookies):
                cookies.setdefault(settings.SESSION_COOKIE_NAME, cookies[name])
        await logged_in(scope, receive, send)

    return find_login


def _admitted(application: Application) -> Application:
    async def check_ban_and_rate(scope: Any, receive: Any, send: Any) -> None:
        if getattr(scope["user"], "is_banned", False):
            return await deny(scope, receive, send)
        visitor = scope["user"].pk or network_of((scope.get("client") or [""])[0])
        try:
            await _apart(sync_to_async(throttle)(SOCKETS_OF_A_VISITOR, visitor))
        except TooMany:
            return await deny(scope, receive, send)
        if _open_sockets[visitor] >= MOST_SOCKETS_OF_A_VISITOR:
            return await deny(scope, receive, send)
        _open_sockets[visitor] += 1
        try:
            return await application(scope, receive, send)
        finally:
            _open_sockets[visitor] -= 1
            if not _open_sockets[visitor]:
                del _open_sockets[visitor]

    return check_ban_and_rate


def _apart(check: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    """Without a task of its own, a check leaves 5 KB of context with the socket for life."""
    return asyncio.create_task(check)


def _header(scope: Any, name: bytes) -> str:
    return str(dict(scope["headers"]).get(name, b"").decode("latin-1"))


ROUTES: dict[str, Any] = {
    "^socket$": by_cookie(LobbySocket.as_asgi()),
    "^alerts/socket$": by_cookie(AlertSocket.as_asgi()),
    f"^t/{MATCH_ID}/socket$": by_cookie(TableSocket.as_asgi()),
    f"^t/{MATCH_ID}/tv/socket$": by_cookie(TvSocket.as_asgi()),
    f"^api/v1/matches/{MATCH_ID}/stream$": by_token(StreamSocket.as_asgi()),
    "": deny,
}
_router = ConnectLimiter(URLRouter([re_path(*route) for route in ROUTES.items()]))


async def sockets(scope: Any, receive: Any, send: Any) -> None:
    domain, _port = split_domain_port(_header(scope, b"host"))
    known = validate_host(domain, settings.ALLOWED_HOSTS)
    await (_router if known else deny)(scope, receive, send)
