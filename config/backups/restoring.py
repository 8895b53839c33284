"""Putting a backup into a database of either kind, in place of whatever is there."""

from collections import Counter
from itertools import count, islice

from django.core.management import call_command
from django.core.management.color import no_style
from django.core.management.commands import migrate
from django.db import OperationalError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from psycopg.errors import DeadlockDetected

from config.backups.format import Migration, applied_migrations, models_after
from config.backups.reading import Backup
from config.backups.revoked import Revoked
from config.database import missing_migrations
from games.matches.clocks.heartbeat import give_back_downtime
from games.matches.clocks.uptime import Sweep, WebProcess

ROWS_AT_ONCE = 1000
MOST_TRIES = 10


def restore(backup: Backup, replaced: Backup | None) -> Counter[str]:
    """Restore a backup, and count the revocations that are kept from the `replaced` site."""
    migrations = backup.manifest.migrations
    if applied_migrations() != sorted(migrations):
        _rebuild_tables(migrations)
    is_behind = bool(missing_migrations())
    with transaction.atomic():
        _empty(list(backup.models))
        for table in backup.models:
            _fill(backup, table)
        with connection.cursor() as cursor:
            for sql in connection.ops.sequence_reset_sql(no_style(), [*backup.models.values()]):
                cursor.execute(sql)
        if not is_behind:
            return _resume(replaced)
    # Tafel's own `migrate` would first make a backup, which is needless here.
    call_command(migrate.Command(), verbosity=0, interactive=False)
    with transaction.atomic():
        return _resume(replaced)


def _resume(replaced: Backup | None) -> Counter[str]:
    give_back_downtime()
    # A web process that finds itself gone sends its people to connect again.
    WebProcess.objects.all().delete()
    Sweep.objects.all().delete()
    return Revoked(replaced).take_away() if replaced else Counter()


def _rebuild_tables(migrations: list[Migration]) -> None:
    tables, recorder = models_after(applied_migrations()), MigrationRecorder(connection)
    with connection.schema_editor() as editor:
        for table in tables:
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})
        if recorder.has_table():
            recorder.flush()
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    order = dict.fromkeys(step for each in migrations for step in graph.forwards_plan(each))
    executor.migrate(migrations, plan=[(graph.nodes[step], False) for step in order])


def _empty(tables: list[str]) -> None:
    for tries in count(1):
        try:
            connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))
            return
        except OperationalError as error:
            # A running site's moves take the same locks in another order.
            if tries == MOST_TRIES or not isinstance(error.__cause__, DeadlockDetected):
                raise


def _fill(backup: Backup, table: str) -> None:
    fields, quote = backup.fields(table), connection.ops.quote_name
    columns, places = ", ".join(quote(f.column) for f in fields), ", ".join(["%s"] * len(fields))
    rows = (
        [f.get_db_prep_save(value, connection) for f, value in zip(fields, row, strict=True)]
        for row in backup.rows(table)
    )
    with connection.cursor() as cursor:
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            cursor.executemany(f"INSERT INTO {quote(table)} ({columns}) VALUES ({places})", batch)
