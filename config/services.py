"""Making sure that the database and Redis are there before anything relies on them."""

import redis
from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from config.database import connect_without_pool


def check_database() -> None:
    """Raise the database's own error, which `tafel` prints as one line."""
    # A pool would retry for seconds, and then report a timeout instead of the cause.
    with connection.wrap_database_errors:
        connect_without_pool().close()


def check_redis() -> None:
    with redis.Redis.from_url(settings.REDIS_URL, socket_timeout=5) as client:
        client.ping()


def check_services() -> None:
    check_database()
    if settings.REDIS_URL:
        check_redis()


def check_for_celery() -> None:
    if settings.EMBEDDED:
        raise CommandError("REDIS_URL is not set, so `tafel serve` runs this by itself.")
    check_services()
