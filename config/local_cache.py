import time
from typing import Any

from django.core.cache.backends.locmem import LocMemCache

SWEEP_SECONDS = 60


class LocalCache(LocMemCache):
    """Django's own keeps what has expired until it is full, such as each second's rate counters."""

    _expire_info: dict[str, float | None]
    # Django makes a cache object for each thread, and they share their entries.
    swept_at = 0.0

    def _set(self, *args: Any, **kwargs: Any) -> None:
        if abs((now := time.time()) - LocalCache.swept_at) >= SWEEP_SECONDS:
            LocalCache.swept_at = now
            for key in [key for key, end in self._expire_info.items() if end and end <= now]:
                self._delete(key)  # type: ignore[attr-defined]
        super()._set(*args, **kwargs)  # type: ignore[misc]
