from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)


class Prepared(Generic[M]):
    """A query for whole rows by one text key, compiled once.

    Building and compiling a QuerySet takes several times as long as running it, and every move
    reads its table.
    """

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
