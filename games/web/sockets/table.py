"""A table's socket, for a page and for the API."""

from typing import Any, ClassVar
from uuid import uuid4

from channels.db import database_sync_to_async

from games.actions import presence
from games.actions.refusals import NotFound, Refused
from games.delivery.push import frame_key, table_group, table_message
from games.matches.frames import frame_for
from games.web.api.schemas import Error
from games.web.commands import perform
from games.web.sockets.base import POLICY_VIOLATION, SiteSocket

PROCESS_ID = uuid4()


class TableSocket(SiteSocket):
    open_here: ClassVar[set["TableSocket"]] = set()
    medium = "html"

    def __init__(self) -> None:
        super().__init__()
        self.revision = -1
        self.presence_id: int | None = None
        # A push that the process's check found this socket to have missed.
        self.missed: dict[str, Any] | None = None

    @property
    def match_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["match_id"])

    @property
    def user_id(self) -> int | None:
        return self.user.pk if self.user else None

    async def connect(self) -> None:
        # Listen first, so that no change can fall between the reading and the listening.
        await self.enter(table_group(self.match_id))
        try:
            message = await database_sync_to_async(self.arrive)()
        except NotFound as refusal:
            await self.refuse(refusal)
            await self.hang_up(POLICY_VIOLATION)
            return
        self.open_here.add(self)
        await self.table_changed(message)

    def arrive(self) -> dict[str, Any]:
        user_id, medium = self.user_id, self.medium
        self.presence_id, table = presence.connect(self.match_id, user_id, PROCESS_ID, medium)
        return table_message({(user_id, medium): frame_for(table, user_id)})

    async def leave(self) -> None:
        self.open_here.discard(self)
        try:
            await super().leave()
        finally:
            if self.presence_id is not None:
                await database_sync_to_async(presence.disconnect)(self.match_id, self.presence_id)

    async def act(self, fields: dict[str, Any]) -> None:
        await database_sync_to_async(perform)(self.match_id, self.user, fields)

    async def table_changed(self, message: dict[str, Any]) -> None:
        frames, medium = message["frames"], self.medium
        frame = frames.get(frame_key(self.user_id, medium)) or frames.get(frame_key(None, medium))
        if frame and message["revision"] > self.revision:
            self.revision = message["revision"]
            await self.say(frame)

    async def catch_up(self) -> None:
        missed, self.missed = self.missed, None
        if missed:
            await self.table_changed(missed)


class StreamSocket(TableSocket):
    medium = "json"
    # A program may be busy thinking. The protocol's own pings find one that has gone.
    must_answer_pings = False

    async def refuse(self, refusal: Refused) -> None:
        await self.say_json(Error(refusal.code, str(refusal)))
