"""The base class of `Match` and `Seat`, which knows which of its fields have changed."""

from functools import cache
from typing import Any, Self

import msgspec
from django.db import DEFAULT_DB_ALIAS, models, transaction
from django.db.models.base import ModelState

from games.matches.store.revisions import Matches

Values = dict[str, Any]


class Tracked(models.Model):
    # What the database holds. It is replaced and never changed, so rows can share it.
    stored_values: Values = {}

    class Meta:
        abstract = True

    @transaction.atomic(savepoint=False)
    def save(self, *args: Any, **kwargs: Any) -> None:
        """`edit_match` doesn't call this. It is for the admin and the shell."""
        self.own_match().lock()
        super().save(*args, **kwargs)
        self.own_match().mark_changed()

    @transaction.atomic(savepoint=False)
    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        self.own_match().mark_changed()
        return super().delete(*args, **kwargs)

    def own_match(self) -> Matches[Any]:
        raise NotImplementedError

    @classmethod
    def from_db(cls, db: str | None, field_names: Any, values: Any) -> Self:
        row = super().from_db(db, field_names, values)
        row.stored_values = _copied(cls, dict(zip(field_names, values, strict=True)))
        return row

    @classmethod
    def from_stored(cls, values: Values) -> Self:
        """Build a row as unpickling does, which takes a fifth of the time of `from_db`."""
        row, state = cls.__new__(cls), ModelState()
        state.adding, state.db = False, DEFAULT_DB_ALIAS
        vars(row).update(_copied(cls, values), stored_values=values, _state=state)
        return row

    @property
    def is_changed(self) -> bool:
        return self._state.adding or not self.stored_values.items() <= vars(self).items()

    def changed_fields(self) -> list[str]:
        now = vars(self)
        return [name for name, value in self.stored_values.items() if now[name] != value]

    def as_stored(self) -> Self:
        """A copy without the changes that are not saved yet."""
        return self.from_stored(self.stored_values)

    def note_stored(self) -> None:
        fields = self._meta.concrete_fields
        names = self.changed_fields() if self.stored_values else [f.attname for f in fields]
        changes = {name: getattr(self, name) for name in names}
        self.stored_values = self.stored_values | _copied(type(self), changes)


def _copied(model: type[models.Model], values: Values) -> Values:
    """JSON is copied too, so that a change made in place shows. `deepcopy` is far slower."""
    in_json = {name: values[name] for name in _json_fields(model) if name in values}
    copies: Values = msgspec.json.decode(msgspec.json.encode(in_json))
    return values | copies


@cache
def _json_fields(model: type[models.Model]) -> list[str]:
    return [f.attname for f in model._meta.concrete_fields if isinstance(f, models.JSONField)]
