"""The SQL that reads and stores a match, which the ORM takes longer to compile than to run.

Through the ORM, a move's write costs 0.7 ms more CPU, on top of a whole move's 0.9 ms without
rendering, and four round trips to PostgreSQL in place of one. Each read costs 1.5 ms more.
"""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import Field, Model, QuerySet

from games.matches.models import Entry, Match, Seat

M = TypeVar("M", bound=Model)
Fields = Sequence["Field[Any, Any]"]
Statement = tuple[str, list[Any]]
# A match, its seats and its new entries.
Rows = tuple[Match, list[Seat], list[Entry]]

MATCH_WITH_STAMP = f'FROM "{Match._meta.db_table}" WHERE id = %s AND stamp = %s'


class Prepared(Generic[M]):
    """A query for whole rows by at most one key, compiled once."""

    def __init__(self, build: Callable[[str], QuerySet[M]]) -> None:
        self._build = build

    @cached_property
    def _compiled(self) -> tuple[type[M], str, list[str], Any, Any]:
        rows = self._build("0")
        compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, _key = compiler.as_sql()
        columns = [column for column, _sql, _alias in compiler.select]
        names = [column.target.attname for column in columns]
        return rows.model, sql, names, compiler, compiler.get_converters(columns)

    def rows(self, *key: str | int) -> list[M]:
        model, sql, names, compiler, converters = self._compiled
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.execute(sql, key)
            found = compiler.apply_converters(cursor.fetchall(), converters)
        return [model.from_db(DEFAULT_DB_ALIAS, names, values) for values in found]

    def count(self, *key: str | int) -> int:
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.execute(f"SELECT COUNT(*) FROM ({self._compiled[1]}) AS found", key)
            return int(cursor.fetchone()[0])


def write_if_current(matches: list[Rows]) -> list[bool]:
    """Write, in one transaction, each match whose row has not changed since it was read.

    Return which were written. Each must have a new stamp, by which its other rows tell.
    """
    connection = connections[DEFAULT_DB_ALIAS]
    # Whoever holds one lock and waits for another can deadlock, and holds up the other matches.
    skips_locked = len(matches) > 1 and connection.features.has_select_for_update_skip_locked
    statements: list[Statement] = []
    firsts = []
    for match, seats, entries in matches:
        firsts.append(len(statements))
        statements.append(_update_match(connection, match, skips_locked))
        statements += [_update_seat(connection, match, seat) for seat in seats if seat.is_changed]
        statements += [_insert_entry(connection, match, entry) for entry in entries]
    counts = _run(connection, statements)
    return [counts[first] == 1 for first in firsts]


def _run(connection: Any, statements: list[Statement]) -> list[int]:
    """Return how many rows each statement wrote."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            # Statements that are sent together are one transaction, in one round trip.
            values = [value for _sql, own in statements for value in own]
            cursor.execute(";".join(sql for sql, _values in statements), values)
            counts = [cursor.rowcount]
            while cursor.nextset():
                counts.append(cursor.rowcount)
            return counts
        with transaction.atomic(savepoint=False):
            return [cursor.execute(*statement).rowcount for statement in statements]


def _update_match(connection: Any, match: Match, skips_locked: bool) -> Statement:
    sql, fields = _update_of(Match, tuple(match.changed_fields()))
    # Plain SQL, or a process of an earlier release, raises the revision and leaves the stamp.
    where = "id = %s AND stamp = %s AND revision = %s"
    if skips_locked:
        where = (
            f"id = (SELECT id {MATCH_WITH_STAMP} AND revision = %s FOR NO KEY UPDATE SKIP LOCKED)"
        )
    read = [match.stored_values[name] for name in ("id", "stamp", "revision")]
    return f"{sql} WHERE {where}", [*_values(connection, match, fields), *read]


def _update_seat(connection: Any, match: Match, seat: Seat) -> Statement:
    sql, fields = _update_of(Seat, tuple(seat.changed_fields()))
    values = [*_values(connection, seat, fields), seat.pk, match.id, match.stamp]
    return f"{sql} WHERE id = %s AND EXISTS (SELECT 1 {MATCH_WITH_STAMP})", values


def _insert_entry(connection: Any, match: Match, entry: Entry) -> Statement:
    sql, fields = _insert_of(Entry)
    return f"{sql} {MATCH_WITH_STAMP}", [*_values(connection, entry, fields), match.id, match.stamp]


def _values(connection: Any, row: Model, fields: Fields) -> list[Any]:
    return [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]


@lru_cache(1024)
def _update_of(model: type[Model], names: tuple[str, ...]) -> tuple[str, Fields]:
    fields = [field for field in model._meta.concrete_fields if field.attname in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f'UPDATE "{model._meta.db_table}" SET {changes}', fields


@lru_cache
def _insert_of(model: type[Model]) -> tuple[str, Fields]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns, places = ", ".join(f'"{f.column}"' for f in fields), ", ".join(["%s"] * len(fields))
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) SELECT {places}', fields
