"""Which database this is, whether it is Tafel's, and migrating it from one process at a time."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from config import data_folder, sqlite
from config.backups.format import Unusable, applied_migrations, models_after

MIGRATION_LOCK = 0x7AFE2
# No other project has these, whereas many have `accounts_user` and `games_match`.
SIGNS_OF_TAFEL = {"games_heartbeat", "games_webprocess"}
SIGNS_OF_A_SITE = ("accounts_user", "games_match")


def describe() -> str:
    if connection.vendor == "sqlite":
        return f"the SQLite file {sqlite.database_file()}"
    connection.ensure_connection()
    info = connection.connection.info
    return f"the PostgreSQL database {info.dbname} at {info.host}, port {info.port}"


def claim() -> None:
    """Refuse a database with another program's tables, in case DATABASE_URL is a leftover."""
    tables = set(connection.introspection.table_names())
    if not tables >= SIGNS_OF_TAFEL and (foreign := _foreign(tables)):
        examples = ", ".join(sorted(foreign)[:3])
        raise CommandError(
            f"Tafel leaves {describe()} alone, since it holds another program's tables "
            f"({examples}). Set DATABASE_URL to an empty database, or unset it."
        )
    if connection.vendor == "sqlite":
        sqlite.prepare_file()


def _foreign(tables: set[str]) -> set[str]:
    """A first migration that was cut short leaves just the tables of the steps that it made."""
    tables = tables - {MigrationRecorder.Migration._meta.db_table}
    try:
        expected = set(models_after(applied_migrations())) if tables else set()
    except Unusable:
        return tables
    return tables - expected if tables >= expected else tables


def holds_a_site() -> bool:
    tables, cursor = connection.introspection.table_names(), connection.cursor()
    for table in set(SIGNS_OF_A_SITE).intersection(tables):
        cursor.execute(f"SELECT 1 FROM {table} LIMIT 1")
        if cursor.fetchone():
            return True
    return False


def missing_migrations() -> int:
    executor = MigrationExecutor(connection)
    return len(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def connect_without_pool() -> Any:
    return connection.Database.connect(**connection.get_connection_params())  # type: ignore[attr-defined]


@contextmanager
def one_migration_at_a_time() -> Iterator[None]:
    """Several web processes may start together.

    The lock belongs to a transaction: behind PgBouncer, a session's lock would outlive its owner.
    """
    if connection.vendor != "postgresql":
        with data_folder.lock(settings.TAFEL_DATA / "migration.lock"):
            yield
        return
    with connection.wrap_database_errors, connect_without_pool() as holder:
        take = f"SELECT pg_try_advisory_xact_lock({MIGRATION_LOCK})"
        while not holder.execute(take).fetchone()[0]:
            # Waiting in the database could use up the connections that the migration needs.
            holder.rollback()
            time.sleep(0.2)
        holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        yield
