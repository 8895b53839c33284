"""The socket of a table's page.

`act` passes a move to `games/web/commands.py`. Once it is stored, `games/matches/push.py`
sends the new table to `table_changed` on every socket of the match.
"""

import asyncio
from contextlib import suppress
from datetime import datetime
from functools import cached_property, partial
from typing import Any

from django.utils import timezone

from games.features.alerts.socket import PageSocket
from games.features.chat.models import Room
from games.http.process import process
from games.http.socket import POLICY_VIOLATION
from games.matches.play import claims
from games.matches.push import table_group, table_message, viewer_key
from games.matches.refusals import Forbidden, NotFound, Refused, Unavailable
from games.matches.render import presence
from games.matches.render.player_table import table_for
from games.matches.render.regions import Regions, push_html
from games.matches.store.loaded_match import LoadedMatch
from games.web.commands import is_command, move_in, perform
from games.web.request_metrics import SOCKET_ACTIONS
from games.web.sockets.round_trips import RoundTrips
from games.web.sockets.upgrades import RELOAD, is_outdated_page
from games.web.sockets.waiting_moves import store_move

FIRST_QUICK_PINGS = 6


class TableSocket(PageSocket):
    medium = "html"

    def __init__(self) -> None:
        super().__init__()
        self.revision = -1
        # What the page has been sent. A push that was lost leaves no gap, as the next makes it up.
        self.regions: Regions = {}
        self.presence_id: int | None = None
        self.process_id = process.id
        # Round trips are measured only for the players of a race.
        self.round_trips: RoundTrips | None = None
        self.waiting_claims: set[asyncio.Task[None]] = set()
        self.table_updated = asyncio.Event()
        self.opened_at = timezone.now()
        # By room, the newest line of the chat that this socket was told of.
        self.last_lines: dict[str, int] = {}

    @cached_property
    def match_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["match_id"])

    @property
    def user_id(self) -> int | None:
        return self.user.pk if self.user else None

    async def connect(self) -> None:
        # Listen first, so that no change can fall between the reading and the listening.
        await self.enter(table_group(self.match_id))
        try:
            message = await process.call(self.arrive)
        except (NotFound, Forbidden) as refusal:
            await self.refuse(refusal)
            await self.hang_up(POLICY_VIOLATION)
            return
        await self.table_changed(message)
        if self.medium != "json" and is_outdated_page(self.scope):
            await self.say(RELOAD)
        self.start_pinging()
        await self.start_alerts()

    def arrive(self) -> dict[str, Any]:
        user_id, medium, self.process_id = self.user_id, self.medium, process.id
        self.presence_id, loaded = presence.connect(self.match_id, user_id, self.process_id, medium)
        if loaded.seat_of(user_id) and loaded.game.is_race(loaded.match.options):
            self.round_trips = RoundTrips()
        return table_message({(user_id, medium, self.language): table_for(loaded, user_id, medium)})

    async def leave(self) -> None:
        await super().leave()
        # The sweep takes care of what the process stored under an earlier id.
        if self.presence_id is not None and self.process_id == process.id:
            with suppress(NotFound, Unavailable):
                await process.call(presence.disconnect, self.match_id, self.presence_id)

    async def act(self, fields: dict[str, Any]) -> None:
        is_program = self.medium == "json"
        with SOCKET_ACTIONS.time():
            if is_command(fields, is_program):
                await process.call(perform, self.match_id, self.user, fields)
                return
            move = partial(move_in, fields, self.match_id, self.user, is_program, timezone.now())
            loaded = await store_move(move)
        if claims.seconds_until_verdict(loaded) is not None:
            task = asyncio.create_task(self.await_verdict(loaded))
            self.waiting_claims.add(task)
            task.add_done_callback(self.waiting_claims.discard)

    async def await_verdict(self, loaded: LoadedMatch) -> None:
        """Wait here, as Celery is too slow. A stored deadline takes over if this task dies."""
        try:
            while (seconds := claims.seconds_until_verdict(loaded)) is not None:
                self.table_updated.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self.table_updated.wait(), seconds)
                loaded = await process.call(claims.verdict_on, loaded)
        except Refused as refusal:
            with suppress(OSError):
                await self.refuse(refusal)

    async def table_changed(self, message: dict[str, Any]) -> None:
        tables, variant = message["frames"], (self.medium, self.language)
        table = tables.get(viewer_key(self.user_id, *variant)) or tables.get(
            viewer_key(None, *variant)
        )
        if table and message["revision"] > self.revision:
            self.revision = message["revision"]
            await self.show(table)
            self.table_updated.set()

    async def show(self, table: Any) -> None:
        push, self.regions = push_html(table, self.regions), table
        await self.say(push)

    async def chat_changed(self, message: dict[str, Any]) -> None:
        is_player = self.user_id in message["player_ids"]
        if self.is_for_a_page and is_player == message["for_players"]:
            await self.say_json({"chat": True})

    async def chat_said(self, message: dict[str, Any]) -> None:
        room, user_id = message["room"], self.user_id
        self.last_lines[room] = max(message["id"], self.last_lines.get(room, 0))
        if self.is_for_a_page and (user_id in message["player_ids"]) == (room == Room.PLAYERS):
            line = {field: message[field] for field in ("id", "before", "after")}
            line["visitor"] = user_id is None
            if message["html"] and user_id not in message["muted_by"]:
                line |= {
                    "html": message["html"][self.language],
                    "own": user_id == message["author_id"],
                }
            await self.say_json({"line": line})

    def has_missed(self, line_id: int, room: str, said_at: datetime) -> bool:
        """Lines from before the socket opened don't count, since the page has fetched those."""
        is_new = said_at >= self.opened_at and line_id > self.last_lines.get(room, 0)
        return self.is_for_a_page and is_new

    def seconds_before_ping(self, number: int) -> float:
        if self.round_trips is None:
            return super().seconds_before_ping(number)
        return 0.15 if number < FIRST_QUICK_PINGS else 1

    async def ping(self, number: int) -> None:
        if self.round_trips:
            self.round_trips.sent(number)
        await super().ping(number)

    async def hear_pong(self, number: object) -> None:
        milliseconds = self.round_trips.answered(number) if self.round_trips else None
        if milliseconds is not None and self.presence_id is not None:
            await process.call(
                presence.note_round_trip, self.match_id, self.presence_id, milliseconds
            )
