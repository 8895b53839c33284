"""The Celery app. `tafel worker` and `tafel beat` run it, or `tafel serve` when embedded."""

import os
import ssl
from datetime import UTC, datetime
from typing import Any

from celery import Celery
from celery.signals import task_postrun
from django.conf import settings
from django.db import close_old_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
# Celery would let these, which are meant for some other program, overrule all that is set here.
for _name in [name for name in os.environ if name.startswith("CELERY_")]:
    del os.environ[_name]

LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
SECONDS_BETWEEN = {
    "games.sweep": 1,
    "games.events": 2,
    "games.notify": 5,
    "games.tidy": 60,
    "games.purge": 3600,
}

app = Celery("tafel", include=["games.tasks"])
app.conf.update(
    broker_url=settings.REDIS_URL or "memory://localhost",
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    # The sweep finds whatever could not be enqueued, so a move never waits for the broker.
    task_publish_retry=False,
    task_ignore_result=True,
    task_default_queue="tafel",
    CELERY_DB_REUSE_MAX=100_000,
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
    worker_timer_precision=0.05,
    # The schedule is fixed, so there is nothing to keep on disk.
    beat_scheduler="config.scheduler:Scheduler",
    beat_schedule={
        name: {
            "task": name,
            "schedule": seconds,
            "options": {"expires": 10 * seconds},
            # Each is due at once, since a site may never run for a whole hour.
            "last_run_at": LONG_AGO,
        }
        for name, seconds in SECONDS_BETWEEN.items()
    },
)
if settings.EMBEDDED:
    app.conf.update(
        broker_transport_options={"polling_interval": 0.02},
        # On this transport acknowledgements lag by up to 2 s, and a prefetch limit would stall.
        worker_prefetch_multiplier=0,
    )
else:
    app.conf.update(
        broker_transport_options={
            "global_keyprefix": settings.REDIS_PREFIX,
            "max_retries": 0,
            "socket_connect_timeout": 1,
            "socket_timeout": 5,
        },
        beat_scheduler="config.celery_on_redis:BoundedScheduler",
        worker_consumer="config.celery_on_redis:QuickReconnectConsumer",
        worker_cancel_long_running_tasks_on_connection_loss=True,
    )
if settings.REDIS_URL.startswith("rediss:"):
    # Left to itself, Celery accepts any certificate.
    app.conf.broker_use_ssl = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
app.set_default()


@task_postrun.connect
def release_connection(**kwargs: Any) -> None:
    """Close stale connections, as after a request. Celery would reconnect for every task."""
    close_old_connections()
