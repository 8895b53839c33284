"""A backup is a ZIP file: a manifest, and for each table its rows as lines of JSON."""

from collections.abc import Iterable
from datetime import datetime

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from msgspec import Struct

VERSION = 1
MANIFEST = "manifest.json"

Migration = tuple[str, str]


class Unusable(Exception):
    """The message says why, to whoever ran the command."""


class Contents(Struct):
    columns: list[str]
    rows: int


class Header(Struct):
    tafel_backup: int


class Manifest(Header):
    made_at: datetime
    secret_key: str
    migrations: list[Migration]
    tables: dict[str, Contents]


def member_name(table: str) -> str:
    return f"tables/{table}.jsonl"


def applied_migrations() -> list[Migration]:
    return sorted(MigrationLoader(connection).applied_migrations)


def models_after(migrations: Iterable[Migration]) -> dict[str, type[Model]]:
    """By table, as they were then: the code may be newer than a backup, or than its database."""
    loader, migrations = MigrationLoader(None), list(migrations)
    if unknown := set(migrations) - set(loader.graph.nodes):
        app, name = min(unknown)
        raise Unusable(f"It has the migration {app}.{name}, so it needs a later release of Tafel.")
    if not migrations:
        return {}
    models = loader.project_state(migrations).apps.get_models(include_auto_created=True)
    return {model._meta.db_table: model for model in models if not model._meta.proxy}
