from collections.abc import Awaitable, Callable
from typing import Any

import msgspec
from django.conf import settings
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from games.engine.reader import MAX_BYTES
from games.matches.refusals import TooLarge

# This query string makes a page that takes a file say that it was too large.
BODY_DROPPED = "too-large"
LARGEST_PICTURE = 20 * 10**6

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class BodyLimit:
    """Refuse a large request at once. Django would first write all of it to disk."""

    def __init__(self, application: Callable[..., Awaitable[None]]) -> None:
        self.application = application

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        limit, received = settings.DATA_UPLOAD_MAX_MEMORY_SIZE, 0
        if scope["method"] == "POST" and (room := _room_for_a_file(scope)):
            limit += room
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


def picture_query() -> str:
    """Only an admin's page has this, so that nobody else can fill the memory with large bodies."""
    return f"picture={salted_hmac(__name__, '', algorithm='sha256').hexdigest()[:32]}"


def _room_for_a_file(scope: Message) -> int:
    if (query := scope.get("query_string")) and constant_time_compare(query, picture_query()):
        return LARGEST_PICTURE
    return MAX_BYTES if scope["path"] == reverse("upload") else 0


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
