"""All that may leave the server about one step of a replay."""

from typing import Any, Literal

from msgspec import Struct

from games.delivery.chart import Chart
from games.delivery.coaching import Coaching
from games.delivery.frame import Chair, Frame

ALL_HANDS: Literal["all"] = "all"
# A seat, every hand open, or what the spectators saw.
Eyes = int | Literal["all"] | None


class OpenHand(Struct, frozen=True):
    chair: Chair
    view: Any


class Moment(Struct, frozen=True, kw_only=True):
    """`moves` names every step, and `waits_ms` says how long each one stays while playing."""

    frame: Frame
    eyes: Eyes
    index: int
    moves: tuple[int, ...]
    waits_ms: tuple[int, ...]
    real_time: bool
    in_play: bool
    hands: tuple[OpenHand, ...] = ()
    chart: Chart | None = None
    coaching: Coaching | None = None

    @property
    def move(self) -> int:
        return self.moves[self.index]

    @property
    def last_index(self) -> int:
        return len(self.moves) - 1

    @property
    def is_last(self) -> bool:
        return self.index == self.last_index

    @property
    def previous_move(self) -> int:
        return self.moves[max(self.index - 1, 0)]

    @property
    def next_move(self) -> int:
        return self.moves[min(self.index + 1, self.last_index)]

    @property
    def wait_seconds(self) -> int:
        """For a page without scripts, which can only count whole ones."""
        return max(round(self.waits_ms[self.index] / 1000), 1)

    @property
    def eyes_query(self) -> str:
        """What a link to another step adds to keep these eyes."""
        return "" if self.in_play else f"&eyes={self.eyes}"
