from datetime import datetime, timedelta
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace


class Kind(StrEnum):
    TURN = "turn"  # A person's time to move.
    BOT = "bot"  # A bot's or a stand-in's pause for thought.
    RULES = "rules"  # A timer that the game itself has.
    UNLIST = "unlist"
    CLOSE = "close"
    ABANDON = "abandon"

    @property
    def is_play(self) -> bool:
        """These stand still while the match does."""
        return self in {Kind.TURN, Kind.BOT, Kind.RULES}


class Cause(Struct, frozen=True, omit_defaults=True):
    """Why a deadline was set. It keeps its time for as long as the same cause holds."""

    kind: Kind
    seat: int | None = None
    since: str = ""
    move: str = ""


class Deadline(Struct, frozen=True):
    cause: Cause
    at: datetime

    def later_by(self, delay: timedelta) -> "Deadline":
        return replace(self, at=self.at + delay)
