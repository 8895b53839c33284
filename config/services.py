"""Making sure that the database and Redis are there before anything relies on them."""

from collections.abc import Iterator
from contextlib import contextmanager

import redis
from django.conf import settings
from django.core.management import call_command
from django.db import connection

MIGRATION_LOCK = 0x7AFE1


def check_database() -> None:
    """Raise the database's own error, which `tafel` prints as one line."""
    # A pool would retry for seconds, and then report a timeout instead of the cause.
    with connection.wrap_database_errors:
        connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]


def check_redis() -> None:
    with redis.Redis.from_url(settings.REDIS_URL, socket_timeout=5) as client:
        client.ping()


def check_services() -> None:
    check_database()
    if settings.REDIS_URL:
        check_redis()


def migrate() -> None:
    with _one_at_a_time():
        call_command("migrate", verbosity=0, interactive=False)


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Several web processes may start together."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
