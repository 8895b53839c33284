from collections.abc import Callable, Hashable
from threading import Lock

from games.engine.timeline import Timeline

TIMELINES_REMEMBERED = 16


class Timelines:
    """The latest that were asked for. With `lru_cache`, each thread would work out its own."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, Timeline] = {}
        self._keeping, self._working = Lock(), Lock()

    def get(self, key: Hashable, work_out: Callable[[], Timeline]) -> Timeline:
        if timeline := self._recall(key):
            return timeline
        # One at a time, whatever its key: side by side, none would be done any sooner.
        with self._working:
            timeline = self._recall(key) or work_out()
            with self._keeping:
                self._kept[key] = timeline
                if len(self._kept) > TIMELINES_REMEMBERED:
                    del self._kept[next(iter(self._kept))]
        return timeline

    def _recall(self, key: Hashable) -> Timeline | None:
        with self._keeping:
            if timeline := self._kept.pop(key, None):
                self._kept[key] = timeline
            return timeline
