"""Putting a backup into a database of either kind, in place of whatever is there."""

from itertools import count, islice

from django.core.management import call_command
from django.core.management.color import no_style
from django.db import OperationalError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from psycopg.errors import DeadlockDetected

from config.backups.format import Migration, applied_migrations, models_after
from config.backups.reading import Backup
from games.actions.heartbeat import give_back_downtime
from games.matches.uptime import Sweep, WebProcess

ROWS_AT_ONCE = 1000
MOST_TRIES = 10
SIGNS_OF_A_SITE = ("accounts_user", "games_match")


def holds_a_site() -> bool:
    models = models_after(applied_migrations())
    return any(models[name]._base_manager.exists() for name in SIGNS_OF_A_SITE if name in models)


def restore(backup: Backup) -> None:
    migrations = backup.manifest.migrations
    if applied_migrations() != sorted(migrations):
        _rebuild_tables(migrations)
    executor = MigrationExecutor(connection)
    is_behind = bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
    with transaction.atomic():
        _empty(list(backup.models))
        for table in backup.models:
            _fill(backup, table)
        with connection.cursor() as cursor:
            for sql in connection.ops.sequence_reset_sql(no_style(), [*backup.models.values()]):
                cursor.execute(sql)
        if not is_behind:
            _resume()
    if is_behind:
        call_command("migrate", verbosity=0, interactive=False)
        with transaction.atomic():
            _resume()


def _resume() -> None:
    give_back_downtime()
    # A web process that finds itself gone sends its people to connect again.
    WebProcess.objects.all().delete()
    Sweep.objects.all().delete()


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
        [
            field.get_db_prep_save(value, connection)
            for field, value in zip(fields, row, strict=True)
        ]
        for row in backup.rows(table)
    )
    with connection.cursor() as cursor:
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            cursor.executemany(f"INSERT INTO {quote(table)} ({columns}) VALUES ({places})", batch)
