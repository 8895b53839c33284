"""Opening a backup, and proving that all of it can be read before anything is changed."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar
from zipfile import BadZipFile, ZipFile

import msgspec
from django.core.exceptions import FieldDoesNotExist, ValidationError
from django.db.models import Model

from config.backups.format import (
    MANIFEST,
    VERSION,
    Header,
    Manifest,
    Unusable,
    member_name,
    models_after,
)

M = TypeVar("M", bound=Model)
LONGEST_LINE = 16 * 1024 * 1024
DAMAGE = (
    *(BadZipFile, zlib.error, EOFError, KeyError, NotImplementedError, RuntimeError),
    *(TypeError, ValueError, FieldDoesNotExist, ValidationError),
)


class Backup:
    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        # Unpacking and packing it again puts everything into a folder.
        names = (name for name in archive.namelist() if Path(name).name == MANIFEST)
        if (manifest_name := min(names, key=len, default=None)) is None:
            raise Unusable(f"It has no {MANIFEST}, so `tafel backup` did not make it.")
        self.folder = manifest_name.removesuffix(MANIFEST)
        with archive.open(manifest_name) as member:
            text = member.read(LONGEST_LINE)
        if msgspec.json.decode(text, type=Header).tafel_backup > VERSION:
            raise Unusable("Its format needs a later release of Tafel.")
        self.manifest = msgspec.json.decode(text, type=Manifest)
        self.models = models_after(self.manifest.migrations)
        for table in self.models:
            if sum(1 for _row in self.rows(table)) != self.manifest.tables[table].rows:
                raise Unusable(f"It is damaged: rows of {table} are missing.")

    def fields(self, table: str) -> list[Any]:
        return list(map(self.models[table]._meta.get_field, self.manifest.tables[table].columns))

    def rows(self, table: str) -> Iterator[list[Any]]:
        fields = self.fields(table)
        with self.archive.open(self.folder + member_name(table)) as member:
            while line := member.readline(LONGEST_LINE):
                values = zip(fields, msgspec.json.decode(line), strict=True)
                yield [None if value is None else field.to_python(value) for field, value in values]

    def instances(self, model: type[M]) -> Iterator[M]:
        """The rows as unsaved instances of today's model. A field added since has its default."""
        if (table := model._meta.db_table) in self.models:
            names = {field.attname for field in model._meta.concrete_fields}
            for row in self.rows(table):
                values = zip(self.manifest.tables[table].columns, row, strict=True)
                yield model(**{name: value for name, value in values if name in names})


@contextmanager
def open_backup(path: Path) -> Iterator[Backup]:
    with path.open("rb") as file:
        try:
            backup = Backup(ZipFile(file))
        except DAMAGE as error:
            raise Unusable(f"It is damaged, cut short or no backup: {error}") from error
        yield backup
