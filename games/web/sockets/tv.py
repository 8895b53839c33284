"""The socket of a table's TV page."""

from typing import Any

from games.features.tv.actions import tv_group
from games.features.tv.screen import ANY_TV, evening_key, paired_evening
from games.http.socket import TRY_AGAIN, SiteSocket
from games.matches.render.tables import PAIRED_TV
from games.web.sockets.table import TableSocket


class TvSocket(TableSocket):
    medium = ANY_TV
    # It has no chat and no alerts.
    is_for_a_page = False
    evening_id: int | None = None

    @property
    def user(self) -> None:
        """The whole room sees a TV, so it is nobody's, even if a player is logged in on it."""
        return None

    async def connect(self) -> None:
        await super().connect()
        if self.evening_id:
            await self.channel_layer.group_add(tv_group(self.evening_id), self.channel_name)
            self.joined.append(tv_group(self.evening_id))

    def arrive(self) -> dict[str, Any]:
        if evening := paired_evening(self.scope["session"], self.match_id):
            self.medium, self.evening_id = PAIRED_TV, evening.pk
        return super().arrive()

    async def show(self, table: Any) -> None:
        # A TV that missed the end of its evening must not get the code of a new one.
        if self.evening_id and not table.keys() & {"evening", evening_key(self.evening_id)}:
            await self.hang_up(TRY_AGAIN)
        else:
            await super().show(table)

    async def act(self, fields: dict[str, Any]) -> None:
        await SiteSocket.act(self, fields)
