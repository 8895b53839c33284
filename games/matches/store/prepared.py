"""Cached SQL for the queries of every move, which take longer to compile than to run."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model, QuerySet

M = TypeVar("M", bound=Model)
Fields = Sequence["Field[Any, Any]"]


class Prepared(Generic[M]):
    """A query for whole rows by one text key, compiled once."""

    def __init__(self, build: Callable[[str], QuerySet[M]]) -> None:
        self._build = build

    @cached_property
    def _compiled(self) -> tuple[type[M], str, list[str], Any, Any]:
        rows = self._build("key")
        compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, _key = compiler.as_sql()
        columns = [column for column, _sql, _alias in compiler.select]
        names = [column.target.attname for column in columns]
        return rows.model, sql, names, compiler, compiler.get_converters(columns)

    def rows(self, key: str) -> list[M]:
        model, sql, names, compiler, converters = self._compiled
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.execute(sql, [key])
            found = compiler.apply_converters(cursor.fetchall(), converters)
        return [model.from_db(DEFAULT_DB_ALIAS, names, values) for values in found]


def update(row: Model, names: list[str]) -> None:
    """`row.save(update_fields=names)`, without signals."""
    sql, fields = _update_statement(type(row), tuple(names))
    _run(sql, fields, [row])


def insert(rows: Sequence[Model]) -> None:
    """`bulk_create`, for rows whose ids nobody needs."""
    if rows:
        _run(*_insert_statement(type(rows[0])), rows)


def _run(sql: str, fields: Fields, rows: Sequence[Model]) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        for row in rows:
            cursor.execute(
                sql, [f.get_db_prep_save(getattr(row, f.attname), connection) for f in fields]
            )


@lru_cache(1024)
def _update_statement(model: type[Model], names: tuple[str, ...]) -> tuple[str, Fields]:
    key, fields = model._meta.pk, [f for f in model._meta.concrete_fields if f.attname in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f'UPDATE "{model._meta.db_table}" SET {changes} WHERE "{key.column}" = %s'
    return sql, [*fields, key]


@lru_cache
def _insert_statement(model: type[Model]) -> tuple[str, Fields]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns, places = ", ".join(f'"{f.column}"' for f in fields), ", ".join(["%s"] * len(fields))
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({places})', fields
