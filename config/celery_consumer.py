from typing import Any

from celery.worker.consumer import Consumer
from celery.worker.state import maybe_shutdown


class EagerConsumer(Consumer):
    """Looks for Redis every second. Celery's pauses grow to 30, while no bot moves."""

    def ensure_connected(self, conn: Any) -> Any:
        conn.ensure_connection(interval_start=1, interval_step=0, callback=maybe_shutdown)
        return super().ensure_connected(conn)
