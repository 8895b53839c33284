from typing import Any

from games.delivery.html import lobby_html
from games.delivery.push import LOBBY_GROUP
from games.matches.lobby import public_lobby
from games.web.process import process
from games.web.sockets.base import SiteSocket


class LobbySocket(SiteSocket):
    async def connect(self) -> None:
        await self.enter(LOBBY_GROUP)
        await self.say(await process.call(lambda: lobby_html(public_lobby())))
        self.start_pinging()

    async def lobby_changed(self, message: dict[str, Any]) -> None:
        await self.say(message["html"][self.language])
