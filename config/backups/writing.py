"""Making a backup of one moment, without holding up a move."""

import os
import tempfile
from collections.abc import Iterator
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


def dated_name(label: str = "tafel") -> str:
    return f"{label}-{timezone.now():%Y%m%d-%H%M%S.%f}"[:-3] + ".zip"


def write_backup(path: Path) -> Manifest:
    """The file appears whole or not at all, and only its owner can read it."""
    if path.exists():
        raise Unusable(f"{path} exists already.")
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".backup-") as folder:
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED) as archive, _one_moment():
                manifest = _write_all(archive)
            file.flush()
            os.fsync(file.fileno())
        draft.rename(path)
    return manifest


@contextmanager
def _one_moment() -> Iterator[None]:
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


def _write_all(archive: ZipFile) -> Manifest:
    made_at, migrations = timezone.now(), applied_migrations()
    if not migrations:
        raise Unusable("There is no site in this database. Check TAFEL_DATA and DATABASE_URL.")
    tables = {
        name: _write_table(archive, model) for name, model in models_after(migrations).items()
    }
    manifest = Manifest(VERSION, made_at, settings.SECRET_KEY, migrations, tables)
    archive.writestr(MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))
    return manifest


def _write_table(archive: ZipFile, model: type[Model]) -> Contents:
    contents = Contents([field.attname for field in model._meta.concrete_fields], 0)
    rows = model._base_manager.order_by("pk").values_list(*contents.columns)
    with archive.open(member_name(model._meta.db_table), "w", force_zip64=True) as member:
        for row in rows.iterator():
            member.write(msgspec.json.encode(row) + b"\n")
            contents.rows += 1
    return contents
