"""The base class of every socket, which handles groups, pings and limits."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from io import BytesIO
from typing import Any, ClassVar

import msgspec
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from django.core.handlers.asgi import ASGIRequest
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.languages import language_for, offered
from accounts.models import User
from games.http.limits import LARGEST_MESSAGE, MESSAGES_OF_A_SOCKET, Allowance
from games.http.pings import ping_timer
from games.matches.push import user_group
from games.matches.refusals import Invalid, Refused, TooLarge, Unavailable
from games.matches.render.html import refusal_html

PING_SECONDS = 3
SILENT_SECONDS = 7
# One of the few codes after which htmx connects again.
TRY_AGAIN = 1012
POLICY_VIOLATION = 1008


class SiteSocket(AsyncWebsocketConsumer):
    open_here: ClassVar[set["SiteSocket"]] = set()
    closed_since_collection: ClassVar[int] = 0
    must_answer_pings = True
    is_for_a_page = True

    def __init__(self) -> None:
        super().__init__()
        self.joined: list[str] = []
        self.allowance = Allowance(MESSAGES_OF_A_SOCKET)
        self.heard_at = self.said_at = self.ping_at = time.monotonic()
        self.pings_sent = 0
        self.pinging: asyncio.Task[None] | None = None
        self.handling = asyncio.Lock()
        self.closed = False

    @property
    def user(self) -> User | None:
        user = self.scope.get("user")
        return user if isinstance(user, User) else None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """One task reads the client and one the channel layer, for as long as the socket lives.

        Channels would start a task for each message, which costs more than passing it on.
        """
        self.scope, self.base_send, self.language = scope, send, language_of(scope)
        # Each socket is a task with a context of its own.
        translation.activate(self.language)
        self.context = copy_context()
        layer = get_channel_layer(self.channel_layer_alias)
        assert layer is not None
        self.channel_layer, self.channel_name = layer, await layer.new_channel()
        sources = receive, partial(layer.receive, self.channel_name)
        readers = [asyncio.create_task(self.keep_reading(source)) for source in sources]
        try:
            ended, _waiting = await asyncio.wait(readers, return_when=asyncio.FIRST_COMPLETED)
            # An OSError means that the other end left in the middle of a send.
            with suppress(StopConsumer, OSError):
                ended.pop().result()
        finally:
            self.closed = True
            for reader in readers:
                reader.cancel()
            # `disconnect` is skipped when a handler raises.
            await self.leave()

    async def keep_reading(self, receive: Callable[[], Awaitable[Any]]) -> None:
        """Handlers run one at a time. One that raises keeps the lock, so that none follows it."""
        while True:
            message = await receive()
            await self.handling.acquire()
            await self.dispatch(message)
            self.handling.release()
            # A long message is not kept while the socket idles.
            del message

    async def dispatch(self, message: Any) -> None:
        # Channels would first queue for the database thread, to close old connections.
        try:
            await getattr(self, get_handler_name(message))(message)
        except Unavailable:
            await self.hang_up(TRY_AGAIN)

    async def tell(self, message: dict[str, Any]) -> None:
        """Queue a message for this socket, so that one which has stopped reading blocks nobody."""
        await self.channel_layer.send(self.channel_name, message)

    async def enter(self, group: str) -> None:
        for name in [group, *([user_group(self.user.pk)] if self.user else [])]:
            await self.channel_layer.group_add(name, self.channel_name)
            self.joined.append(name)
        self.open_here.add(self)
        await self.accept()

    def start_pinging(self) -> None:
        self.heard_at = time.monotonic()
        self.ping_at = self.heard_at + self.seconds_before_ping(0)
        ping_timer.add(self)

    async def leave(self) -> None:
        self.open_here.discard(self)
        SiteSocket.closed_since_collection += 1
        ping_timer.discard(self)
        if self.pinging:
            self.pinging.cancel()
        for name in self.joined:
            await self.channel_layer.group_discard(name, self.channel_name)

    def ping_is_due(self, now: float) -> None:
        pause = self.seconds_before_ping(self.pings_sent)
        # Each end takes silence for a lost connection, so both must have heard the other.
        spoke_at = min(self.heard_at, self.said_at)
        if self.pings_only_when_silent and now < spoke_at + pause:
            self.ping_at = spoke_at + pause
            return
        self.ping_at = now + self.seconds_before_ping(self.pings_sent + 1)
        if self.handling.locked():
            # The client's pongs wait unread behind a move, so silence doesn't mean that it left.
            self.heard_at = now
        # A task of its own, so that a socket which has stopped reading holds up no other.
        if self.pinging is None:
            self.pinging = asyncio.create_task(self.ping_or_hang_up(), context=self.context)

    async def ping_or_hang_up(self) -> None:
        try:
            if self.must_answer_pings and time.monotonic() - self.heard_at > SILENT_SECONDS:
                await self.hang_up(TRY_AGAIN)
            else:
                self.pings_sent += 1
                await self.ping(self.pings_sent - 1)
        except OSError:
            pass  # The other end has left, and the socket is about to hear of it.
        finally:
            self.pinging = None

    @property
    def pings_only_when_silent(self) -> bool:
        """A program may count on its pings, and a race measures round trips with them."""
        return self.is_for_a_page and self.seconds_before_ping(self.pings_sent) == PING_SECONDS

    def seconds_before_ping(self, number: int) -> float:
        return PING_SECONDS

    async def ping(self, number: int) -> None:
        await self.say_json({"ping": number})

    async def hear_pong(self, number: object) -> None:
        """Any message shows that the socket is alive, so there is nothing more to do."""

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        self.heard_at = time.monotonic()
        try:
            self.allowance.spend()
            fields = fields_of(text_data or bytes_data or "")
            if "ping" in fields:
                await self.say_json({"pong": fields["ping"]})
            elif "pong" in fields:
                await self.hear_pong(fields["pong"])
            elif not self.closed:
                await self.act(fields)
        except Unavailable:
            raise
        except Refused as refusal:
            await self.refuse(refusal)
            if self.allowance.count > 2 * self.allowance.rate.most:
                await self.hang_up(POLICY_VIOLATION)

    async def act(self, fields: dict[str, Any]) -> None:
        raise Invalid(_("This socket takes no moves."))

    async def refuse(self, refusal: Refused) -> None:
        await self.say(refusal_html(str(refusal)))

    async def login_changed(self, message: dict[str, Any]) -> None:
        await self.hang_up(TRY_AGAIN)

    async def site_lost(self, message: dict[str, Any]) -> None:
        await self.hang_up(TRY_AGAIN)

    async def news_arrived(self, message: dict[str, Any]) -> None:
        if self.is_for_a_page:
            await self.say_json({"chat": True})

    async def say(self, text: str) -> None:
        if not self.closed:
            self.said_at = time.monotonic()
            await self.send(text)

    async def say_json(self, document: object) -> None:
        await self.say(msgspec.json.encode(document).decode())

    async def hang_up(self, code: int) -> None:
        if not self.closed:
            self.closed = True
            await self.close(code)


def language_of(scope: Any) -> str:
    """A page names its language in the URL, as not every browser sends it with a socket."""
    request, user = ASGIRequest({**scope, "method": "GET"}, BytesIO()), scope.get("user")
    named = offered(request.GET.get("language"))
    return named or language_for(request, user if user and user.is_authenticated else None)


def fields_of(message: str | bytes) -> dict[str, Any]:
    if len(message) > LARGEST_MESSAGE:
        raise TooLarge(_("A message holds at most %d characters.") % LARGEST_MESSAGE)
    try:
        return msgspec.json.decode(message, type=dict[str, Any])
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Invalid(_("A message is one JSON object.")) from None
