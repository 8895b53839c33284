"""Queueing requests, since Django would give each a thread at once and starve the sockets."""

import asyncio
from collections.abc import Awaitable, Callable
from io import BytesIO
from typing import Any

import msgspec
from django.core.handlers.asgi import ASGIRequest
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.addresses import network_of
from accounts.middleware import PROBES
from games.http.body_limit import Message, Receive, Send
from games.matches.refusals import TooMany
from games.web.fair_semaphore import Places, Ticket

LONGEST_WAIT_SECONDS = 20
RETRY_SECONDS = 5


class RequestQueue:
    """A request counts as running only while Django works, so a slow client blocks nobody."""

    def __init__(self, application: Callable[..., Awaitable[None]]) -> None:
        self.application = application
        # A proxy whose probe waited behind the pages would take the process for dead.
        self.pages, self.probes = Places(), Places()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if (body := await _whole_body(receive)) is None:
            return
        # A query that can't be decoded is for Django to refuse.
        request = ASGIRequest({**scope, "query_string": b""}, BytesIO())
        places = self.probes if request.path_info in PROBES else self.pages
        visitor = request.META.get("HTTP_AUTHORIZATION"), request.META.get("HTTP_COOKIE")
        with places.ticket(network_of(request.META.get("REMOTE_ADDR", "")), visitor) as ticket:
            if not ticket.done():
                await _wait(ticket, request, receive)
            answer = await self._answer(scope, body) if ticket.done() else _too_busy(request)
        for message in answer:
            await send(message)

    async def _answer(self, scope: Message, body: bytes) -> list[Message]:
        """Django is never told that a browser has gone.

        It would drop the request, even between the view and the session's save, while its thread
        ran on without a place. On Python 3.14 that also logs a traceback.
        """
        unread = asyncio.Queue[Message]()
        unread.put_nowait({"type": "http.request", "body": body})
        answer: list[Message] = []

        async def keep(message: Message) -> None:
            answer.append(message)

        await self.application(scope, unread.get, keep)
        return answer


async def _whole_body(receive: Receive) -> bytes | None:
    """None if the browser went before it had sent all."""
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if not message.get("more_body"):
            return bytes(body)
    return None


async def _wait(ticket: Ticket, request: ASGIRequest, receive: Receive) -> None:
    """A POST stays queued when its browser disconnects, since a second tap causes just that."""
    is_post = request.method == "POST"
    gone: asyncio.Future[Any] = asyncio.Future() if is_post else asyncio.ensure_future(receive())
    try:
        await asyncio.wait(
            [ticket, gone], timeout=LONGEST_WAIT_SECONDS, return_when=asyncio.FIRST_COMPLETED
        )
    finally:
        gone.cancel()


def _too_busy(request: ASGIRequest) -> list[Message]:
    is_api, again = request.path_info.startswith("/api/"), b"%d" % RETRY_SECONDS
    with translation.override(translation.get_language_from_request(request)):
        reason = _("The site is very busy. Try again in a moment.")
    error = {"code": TooMany.code, "detail": reason}
    body = msgspec.json.encode(error) if is_api else reason.encode()
    headers = [
        (b"content-type", b"application/json" if is_api else b"text/plain; charset=utf-8"),
        (b"content-length", b"%d" % len(body)),
        (b"cache-control", b"no-store"),
        (b"retry-after", again),
        *([(b"refresh", again)] if request.method == "GET" else []),
    ]
    return [
        {"type": "http.response.start", "status": 429, "headers": headers},
        {"type": "http.response.body", "body": body},
    ]
