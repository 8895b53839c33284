"""Why a move, a set-up or a record is refused."""

from enum import Enum

from games.engine.text import gettext_noop


class Reason(Enum):
    """A reason code. Its value states the rule in a player's words."""

    @property
    def code(self) -> str:
        return self.name.lower()


class Common(Reason):
    """The reasons that every game shares."""

    MALFORMED = gettext_noop("That is not a move in this game.")
    OUT_OF_TURN = gettext_noop("It is not your turn.")
    WRONG_ACTOR = gettext_noop("Only chance shuffles and rolls, and only seats play.")
    GAME_OVER = gettext_noop("The game is over.")


class WordedError(ValueError):
    """The message is a template, so that it can be translated before it is filled in."""

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template % values)
        self.template = template
        self.values = values


class RefusedMove(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.value)
        self.reason = reason


class IllegalMove(RefusedMove):
    """A move in the game's notation that the rules forbid here."""


class MalformedMove(RefusedMove):
    """Text that is not in the game's notation."""

    def __init__(self, reason: Reason = Common.MALFORMED) -> None:
        super().__init__(reason)
