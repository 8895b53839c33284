"""Limits on size and rate. docs/hosting.md lists them."""

import math
import time
from collections import Counter
from contextlib import suppress
from threading import Lock

from django.core.cache import cache
from django.utils.translation import gettext as _
from msgspec import Struct
from redis.exceptions import RedisError

from games.matches.refusals import TooMany

LARGEST_MESSAGE = 4096
MOST_SOCKETS_OF_A_VISITOR = 500


class Rate(Struct, frozen=True):
    name: str
    most: int
    seconds: int
    # A process adds to the shared count only in steps of this many, to spare round trips to Redis.
    step: int = 1


ACTIONS_OF_A_USER = Rate("actions", 100, 1, step=10)
TABLES_OF_A_USER = Rate("tables", 30, 60)
SEARCHES_OF_A_USER = Rate("searches", 10, 60)
EXPORTS_OF_A_USER = Rate("exports", 5, 600)
NAMES_OF_A_USER = Rate("names", 3, 24 * 3600)
PORTRAITS_OF_A_USER = Rate("portraits", 30, 600)
HINTS_OF_A_USER = Rate("hints", 20, 60)
REVIEWS_OF_A_USER = Rate("reviews", 6, 600)
TRIALS_OF_A_USER = Rate("trials", 15, 600)
INVITATIONS_OF_A_USER = Rate("invitations", 100, 3600)
CHAT_OF_A_USER = Rate("chat", 6, 10), Rate("long-chat", 100, 600)
REPORTS_OF_A_USER = Rate("reports", 20, 3600)
GUESTS_OF_AN_ADDRESS = Rate("guests", 120, 600)
UPLOADS_OF_AN_ADDRESS = Rate("uploads", 30, 600)
WRONG_CODES_OF_AN_ADDRESS = Rate("codes", 10, 600)
WRONG_CODES_OF_THE_SITE = Rate("all-codes", 100, 600)
SOCKETS_OF_A_VISITOR = Rate("sockets", 300, 10)
MESSAGES_OF_A_SOCKET = Rate("messages", 100, 1)


class OwnCounts:
    """What this process alone has seen in each rate's present window."""

    def __init__(self) -> None:
        self.windows: dict[Rate, tuple[float, Counter[object]]] = {}
        self.lock = Lock()

    def add(self, rate: Rate, window: float, who: object, more: int = 1) -> int:
        with self.lock:
            if rate not in self.windows or self.windows[rate][0] != window:
                self.windows[rate] = window, Counter()
            counts = self.windows[rate][1]
            counts[who] += more
            return counts[who]


own_counts = OwnCounts()


def throttle(rate: Rate, who: object) -> None:
    """Count one more, across all processes, and refuse it if that is past the rate."""
    window, elapsed = divmod(time.time(), rate.seconds)
    # The process's own count holds when Redis is away, or has come back empty.
    count = own_counts.add(rate, window, who)
    if count <= rate.most and count % rate.step == 0:
        with suppress(RedisError):
            count = _count(_key(rate, who, window), rate.step, rate.seconds + 1)
        if count > rate.most:
            # Refuse the rest of the window too, and not only at each step.
            own_counts.add(rate, window, who, rate.most)
    if count > rate.most:
        raise too_fast(math.ceil(rate.seconds - elapsed))


def require_unspent(rate: Rate, who: object) -> None:
    """Refuse if `throttle` would, but count nothing. This is for a rate of failures."""
    window, elapsed = divmod(time.time(), rate.seconds)
    count = own_counts.add(rate, window, who, 0)
    with suppress(RedisError):
        count = max(count, cache.get(_key(rate, who, window), 0))
    if count >= rate.most:
        raise too_fast(math.ceil(rate.seconds - elapsed))


def _key(rate: Rate, who: object, window: float) -> str:
    return f"rate:{rate.name}:{who}:{window:.0f}"


def _count(key: str, step: int, seconds: int) -> int:
    try:
        return cache.incr(key, step)
    except ValueError:
        return step if cache.add(key, step, seconds) else cache.incr(key, step)


def too_fast(wait: int) -> TooMany:
    return TooMany(_("That was too many, too fast. Try again in %d s.") % wait, retry_after=wait)


class Allowance:
    """A rate that one socket keeps for itself, so that counting costs no round trip."""

    def __init__(self, rate: Rate) -> None:
        self.rate, self.window, self.count = rate, 0.0, 0

    def spend(self) -> None:
        window = time.monotonic() // self.rate.seconds
        self.window, self.count = window, self.count + 1 if window == self.window else 1
        if self.count > self.rate.most:
            raise too_fast(self.rate.seconds)
