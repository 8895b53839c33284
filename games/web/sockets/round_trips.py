"""Measuring a socket's round trip, which a race makes up for."""

from collections import deque
from time import monotonic

SAMPLES = 12
FEWEST_SAMPLES = 3
# Each report costs a write and a push, so smaller changes than this are not reported.
WORTH_REPORTING_MS = 8


class RoundTrips:
    """Reports the lower quartile of recent pings, since delays only ever add to a sample."""

    def __init__(self) -> None:
        self._sent: deque[tuple[int, float]] = deque(maxlen=SAMPLES)
        self._samples: deque[int] = deque(maxlen=SAMPLES)
        self._reported: int | None = None

    def sent(self, number: int) -> None:
        self._sent.append((number, monotonic()))

    def answered(self, number: object) -> int | None:
        """The round trip in milliseconds, if this pong has made it worth reporting."""
        ping = next((ping for ping in self._sent if ping[0] == number), None)
        if ping is None:
            return None
        self._sent.remove(ping)
        self._samples.append(round((monotonic() - ping[1]) * 1000))
        if len(self._samples) < FEWEST_SAMPLES:
            return None
        low = sorted(self._samples)[len(self._samples) // 4]
        if self._reported is not None and abs(low - self._reported) < WORTH_REPORTING_MS:
            return None
        self._reported = low
        return low
