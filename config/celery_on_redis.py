"""What Celery does differently here when Redis is its broker."""

from contextlib import suppress
from typing import Any

from celery.worker.consumer import Consumer
from celery.worker.state import maybe_shutdown
from django.conf import settings
from redis.exceptions import RedisError

from config.redis_cache import shared_client
from config.scheduler import Scheduler

MOST_WAITING = 30


class QuickReconnectConsumer(Consumer):
    """Reconnects to Redis every second. Celery would wait up to 30, while no bot moves."""

    def ensure_connected(self, conn: Any) -> Any:
        conn.ensure_connection(interval_start=1, interval_step=0, callback=maybe_shutdown)
        return super().ensure_connected(conn)


class BoundedScheduler(Scheduler):
    """Adds nothing to a queue that isn't being worked off. Redis never drops an expired task."""

    def is_due(self, entry: Any) -> Any:
        queue = f"{settings.REDIS_PREFIX}{self.app.conf.task_default_queue}"
        with suppress(RedisError):
            if shared_client(settings.REDIS_URL).llen(queue) >= MOST_WAITING:
                return False, 1
        return super().is_due(entry)
