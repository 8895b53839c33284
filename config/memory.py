"""Keeping the memory of a long-running process from growing."""

import ctypes
import gc
import platform
import sys
import time
from typing import Any

from django.core.cache.backends.locmem import LocMemCache

M_ARENA_MAX = -8
SWEEP_SECONDS = 60


def tune_memory() -> None:
    """Call this before any thread is started."""
    # Python's own thresholds spend a fifth of a start on looking for garbage, and pause tables.
    gc.set_threshold(20_000, 20, 50)
    if platform.libc_ver()[0] == "glibc":
        # glibc gives each thread a heap of its own, which never shrinks.
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def keep_pauses_short() -> None:
    """For a web process that has loaded everything. Whatever pauses it pauses every table."""
    # What is loaded by now lives for good, so there is no need to scan it for garbage.
    gc.freeze()
    # A move gives up Python's lock a dozen times. Beside a page or a task that is being worked on,
    # it would wait 5 ms each time to get it back.
    sys.setswitchinterval(0.001)


class LocalCache(LocMemCache):
    """Deletes expired entries, such as rate counters. Django's keeps them until it is full."""

    _expire_info: dict[str, float | None]
    # Django makes a cache object for each thread, and they share their entries.
    swept_at = 0.0

    def _set(self, *args: Any, **kwargs: Any) -> None:
        if abs((now := time.time()) - LocalCache.swept_at) >= SWEEP_SECONDS:
            LocalCache.swept_at = now
            for key in [key for key, end in self._expire_info.items() if end and end <= now]:
                self._delete(key)  # type: ignore[attr-defined]
        super()._set(*args, **kwargs)  # type: ignore[misc]
