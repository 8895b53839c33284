from typing import Any

from games.features.alerts.socket import PageSocket
from games.features.lobby.public_lists import LOBBY_GROUP, lobby_html, public_lobby
from games.http.process import process


class LobbySocket(PageSocket):
    async def connect(self) -> None:
        await self.enter(LOBBY_GROUP)
        await self.say(await process.call(lambda: lobby_html(public_lobby())))
        self.start_pinging()
        await self.start_alerts()

    async def people_changed(self, message: dict[str, Any]) -> None:
        """Each page fetches its own list, since stars and blocks make it personal."""
        await self.say_json({"people": True})

    async def lobby_changed(self, message: dict[str, Any]) -> None:
        await self.say(message["html"][self.language])
