from contextlib import suppress
from typing import Any

from celery.beat import Scheduler
from django.conf import settings
from redis.exceptions import RedisError

from config.redis_cache import shared_client

MOST_WAITING = 30


class PatientScheduler(Scheduler):
    """Adds nothing to a queue that isn't being worked off. Redis never drops an expired task."""

    def is_due(self, entry: Any) -> Any:
        with suppress(RedisError):
            if shared_client(settings.REDIS_URL).llen(self.queue_key) >= MOST_WAITING:
                return False, 1
        return super().is_due(entry)

    @property
    def queue_key(self) -> str:
        return f"{settings.REDIS_PREFIX}{self.app.conf.task_default_queue}"
