"""Writing a backup from one consistent snapshot, without holding up moves."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from django.conf import settings
from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone

from config.backups.format import (
    MANIFEST,
    VERSION,
    Contents,
    Manifest,
    Unusable,
    applied_migrations,
    member_name,
    models_after,
)
from config.data_folder import whole_file

ROWS_AT_ONCE = 200


def write_backup(path: Path, most_bytes: float = math.inf) -> Manifest:
    if path.exists():
        raise Unusable(f"{path} exists already.")

    def check_size() -> None:
        if file.tell() > most_bytes:
            raise Unusable(f"There is too little room in {path.parent}. Make some.")

    with whole_file(path) as file, ZipFile(file, "w", ZIP_DEFLATED) as archive, _snapshot():
        return _write_all(archive, check_size)


@contextmanager
def _snapshot() -> Iterator[None]:
    connection.ensure_connection()
    usual_mode = getattr(connection, "transaction_mode", None)
    # SQLite's IMMEDIATE would keep every writer out until the backup is done.
    connection.transaction_mode = "DEFERRED"  # type: ignore[attr-defined]
    try:
        with transaction.atomic(durable=True):
            if connection.vendor == "postgresql":
                connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield
    finally:
        connection.transaction_mode = usual_mode  # type: ignore[attr-defined]


def _write_all(archive: ZipFile, check_size: Callable[[], None]) -> Manifest:
    made_at, migrations = timezone.now(), applied_migrations()
    if not migrations:
        raise Unusable("There is no site in this database. Check TAFEL_DATA and DATABASE_URL.")
    tables = {
        name: _write_table(archive, model, check_size)
        for name, model in models_after(migrations).items()
    }
    manifest = Manifest(VERSION, made_at, settings.SECRET_KEY, migrations, tables)
    archive.writestr(MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))
    return manifest


def _write_table(archive: ZipFile, model: type[Model], check_size: Callable[[], None]) -> Contents:
    contents = Contents([field.attname for field in model._meta.concrete_fields], 0)
    rest = rows = model._base_manager.order_by("pk").values_list(*contents.columns)
    key = contents.columns.index(model._meta.pk.attname)
    with archive.open(member_name(model._meta.db_table), "w", force_zip64=True) as member:
        # Without a cursor on the server, one query would bring the whole table into memory.
        while batch := list(rest[:ROWS_AT_ONCE]):
            member.writelines(msgspec.json.encode(row) + b"\n" for row in batch)
            contents.rows += len(batch)
            rest = rows.filter(pk__gt=batch[-1][key])
            check_size()
    return contents
