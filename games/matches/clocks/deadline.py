"""The types in which a match stores its deadlines."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

# An interrupted race resumes after this countdown, during which the pages can reconnect.
COUNTDOWN = timedelta(seconds=5)
# Celery may run a task this much too early by this process's clock.
EARLY = timedelta(milliseconds=2)
# Over days, whoever misses this many in a row is resigned.
MOST_MISSED_TURNS = 3


class Kind(StrEnum):
    TURN = "turn"  # A person's time to move.
    REMIND = "remind"  # Over days, a person's time is running low.
    GRACE = "grace"  # Over days, it has run out, and the stand-in has yet to move.
    BOT = "bot"  # A bot's or a stand-in's pause for thought.
    RULES = "rules"  # A timer that the game itself has.
    LIMIT = "limit"  # The game's own limit on a person's time, which is no miss.
    FORCED = "forced"  # A person's only move.
    CHORE = "chore"  # A decision that a person has delegated.
    HINT = "hint"  # The search for a hint has had its time.
    PASS = "pass"  # A shared device has had time to reach the person who is to move.
    SETTLE = "settle"  # The best claim in a race can no longer be beaten.
    ABSENT = "absent"  # A person has been away for long enough that the others may act.
    UNLIST = "unlist"
    CLOSE = "close"
    ABANDON = "abandon"

    @property
    def is_play(self) -> bool:
        """Whether deadlines of this kind stand still while the match is paused."""
        return self not in {Kind.SETTLE, Kind.ABSENT, Kind.UNLIST, Kind.CLOSE, Kind.ABANDON}


class Cause(Struct, frozen=True, omit_defaults=True):
    """Why a deadline was set. The deadline doesn't move as long as its cause stays equal."""

    kind: Kind
    seat: int | None = None
    since: str = ""
    move: str = ""
    shown: bool = False
    # An absence names a user, since a host need not have a seat.
    user_id: int | None = None


class Deadline(Struct, frozen=True, omit_defaults=True):
    cause: Cause
    at: datetime
    whole_seconds: float
    # The seconds by which a bot has put this off to wait for its search.
    waited: float = 0

    def later_by(self, delay: timedelta) -> "Deadline":
        return replace(self, at=self.at + delay)


def time_given(turn_seconds: int) -> int:
    """Giving time adds one turn's time to a clock, but at most a day."""
    return min(turn_seconds, 24 * 3600)


class BankedClock(NamedTuple):
    """The time that a person had left when their turn was interrupted."""

    seat: int
    question: str
    seconds: float
