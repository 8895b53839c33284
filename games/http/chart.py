"""Line charts, laid out for `chart.html`. Every place is a percentage of the plot."""

import math
from collections.abc import Sequence

from msgspec import Struct

MOST_POINTS = 300
MOST_INTERVALS = 4

Point = tuple[float, float]


class Series(Struct, frozen=True):
    """The points are in the order of x."""

    label: str
    points: Sequence[Point]


class Line(Struct, frozen=True):
    """`end_x` and `end_y` place the last point, which gets the line's own shape."""

    label: str
    points: str
    end_x: str
    end_y: str
    first: int
    last: int


class Tick(Struct, frozen=True):
    value: int
    y: str


class Chart(Struct, frozen=True):
    lines: tuple[Line, ...] = ()
    ticks: tuple[Tick, ...] = ()
    mark_x: str | None = None
    ends: tuple[str, str] | None = None


class _Scale(Struct, frozen=True):
    start: float
    end: float

    def place(self, value: float) -> str:
        span = self.end - self.start
        return f"{round(100 * (value - self.start) / span, 2) if span else 50:zg}"


def line_chart(
    series: Sequence[Series], *, mark: float | None = None, ends: tuple[str, str] | None = None
) -> Chart:
    """`mark` is an x to draw a rule at, and `ends` are labels for the first and the last x."""
    drawn = [one for one in series if one.points]
    if not drawn:
        return Chart()
    xs, ys = zip(*(point for one in drawn for point in one.points), strict=True)
    ticks = _round_numbers_around(min(ys), max(ys))
    across, down = _Scale(min(xs), max(xs)), _Scale(ticks[-1], ticks[0])
    return Chart(
        lines=tuple(_line(one, across, down) for one in drawn),
        ticks=tuple(Tick(value, down.place(value)) for value in ticks),
        mark_x=None if mark is None else across.place(mark),
        ends=ends,
    )


def _line(series: Series, across: _Scale, down: _Scale) -> Line:
    places = [(across.place(x), down.place(y)) for x, y in _thinned(series.points)]
    points = " ".join(f"{x},{y}" for x, y in places)
    first, last = round(series.points[0][1]), round(series.points[-1][1])
    return Line(series.label, points, *places[-1], first=first, last=last)


def _round_numbers_around(low: float, high: float) -> range:
    """Whole multiples of 1, 2 or 5 times a power of ten."""
    least_step = max((high - low) / MOST_INTERVALS, 1)
    power: int = 10 ** math.floor(math.log10(least_step))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least_step)
    first, last = math.floor(low / step), math.ceil(high / step)
    return range(first * step, max(last, first + 1) * step + 1, step)


def _thinned(points: Sequence[Point]) -> Sequence[Point]:
    """Each stretch keeps its lowest and its highest point, so that no peak is lost."""
    if len(points) <= MOST_POINTS:
        return points
    length = math.ceil(len(points) / (MOST_POINTS // 2 - 1))
    kept = {0, len(points) - 1}
    for start in range(0, len(points), length):
        stretch = range(start, min(start + length, len(points)))
        kept |= {extreme(stretch, key=lambda index: points[index][1]) for extreme in (min, max)}
    return [points[index] for index in sorted(kept)]
