from collections.abc import Awaitable, Callable
from typing import Any

import msgspec
from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from games.engine.reader import MAX_BYTES
from games.matches.refusals import TooLarge

# This query string makes the upload page say that the file was too large.
BODY_DROPPED = "too-large"

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class BodyLimit:
    """Refuse a large request at once. Django would first write all of it to disk."""

    def __init__(self, application: Callable[..., Awaitable[None]]) -> None:
        self.application = application

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        limit, received = settings.DATA_UPLOAD_MAX_MEMORY_SIZE, 0
        if scope["method"] == "POST" and scope["path"] == reverse("upload"):
            limit += MAX_BYTES
            # A browser states the length in advance, so a person can get a page rather than JSON.
            if int(dict(scope["headers"]).get(b"content-length", 0)) > limit:
                asking = {**scope, "method": "GET", "query_string": BODY_DROPPED.encode()}
                await self.application(asking, _without_body(receive), send)
                return

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received <= limit:
                return message
            await _refuse(send, _("A request holds at most %d KB.") % (limit // 1024))
            return {"type": "http.disconnect"}

        await self.application(scope, receive_within_limit, send)


def _without_body(receive: Receive) -> Receive:
    pending: list[Message] = [{"type": "http.request"}]

    async def receive_only_the_end() -> Message:
        if pending:
            return pending.pop()
        while (message := await receive())["type"] != "http.disconnect":
            pass
        return message

    return receive_only_the_end


async def _refuse(send: Send, detail: str) -> None:
    body = msgspec.json.encode({"code": TooLarge.code, "detail": detail})
    headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": 413, "headers": headers})
    await send({"type": "http.response.body", "body": body})
