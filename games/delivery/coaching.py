"""What a replay shows of a match's review. Figures are points of the chance to win."""

from msgspec import Struct

from games.delivery.chart import Chart
from games.delivery.frame import Chair, Frame


class Mistake(Struct, frozen=True):
    """`better` and `played` are the same table, each with its own moves as the advice.

    `gain` is what the better move adds to the chart, and `chance` is where the chart stands with
    the played one. Either is None if the review can't tell.
    """

    move: int
    step: int
    chance: int | None
    gain: int | None
    better: Frame
    played: Frame


class LuckAndPlay(Struct, frozen=True):
    """A figure that is within the review's own noise is None."""

    chair: Chair
    luck: int | None
    play: float | None


class Coaching(Struct, frozen=True):
    """`mistakes` are those of the `pupil`, and `shown` is the one that is on the table."""

    chart: Chart
    accounts: tuple[LuckAndPlay, ...]
    pupil: Chair | None
    is_own: bool
    mistakes: tuple[Mistake, ...]
    shown: Mistake | None
