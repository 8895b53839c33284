"""The API's stream: a table's socket that sends JSON to a program."""

from contextlib import suppress
from typing import Any

from accounts.tokens import user_with_token
from games.http.process import process
from games.http.socket import POLICY_VIOLATION
from games.matches.refusals import Refused, Unavailable
from games.web.api.errors import Error, bad_token
from games.web.sockets.table import TableSocket

PINGS_BETWEEN_CHECKS = 20


class StreamSocket(TableSocket):
    medium = "json"
    # A program may be busy thinking. The protocol's own pings find one that has gone.
    must_answer_pings = False
    is_for_a_page = False

    async def show(self, table: Any) -> None:
        await self.say(table)

    async def refuse(self, refusal: Refused) -> None:
        await self.say_json(Error(refusal.code, str(refusal)))

    async def login_changed(self, message: dict[str, Any]) -> None:
        """A stream closes only when its own token is revoked, and not on a logout."""
        await self.check_token()

    async def ping(self, number: int) -> None:
        await super().ping(number)
        # The push that tells of a revocation can be lost.
        if number % PINGS_BETWEEN_CHECKS == PINGS_BETWEEN_CHECKS - 1:
            with suppress(Unavailable):
                await self.check_token()

    async def check_token(self) -> None:
        if not await process.call(user_with_token, str(self.scope.get("token"))):
            await self.say_json(bad_token())
            await self.hang_up(POLICY_VIOLATION)
