"""The base class of `Match` and `Seat`, which saves only the fields that have changed."""

from copy import copy
from functools import cache
from typing import Any, Self

import msgspec
from django.db import models

from games.matches.store import prepared


class Tracked(models.Model):
    _stored: dict[str, Any] = {}

    class Meta:
        abstract = True

    @classmethod
    def from_db(cls, db: str | None, field_names: Any, values: Any) -> Self:
        row = super().from_db(db, field_names, values)
        row._remember(dict(zip(field_names, values, strict=True)))
        return row

    @property
    def is_changed(self) -> bool:
        return self._state.adding or bool(self.changed_fields())

    def changed_fields(self) -> list[str]:
        return [name for name, value in self._stored.items() if getattr(self, name) != value]

    def as_stored(self) -> Self:
        """A copy without the changes that are not saved yet."""
        row = copy(self)
        vars(row).update(self._stored)
        return row

    def save_changes(self) -> None:
        if self._state.adding:
            self.save(force_insert=True)
        elif changed := self.changed_fields():
            prepared.update(self, changed)
        else:
            return
        self._remember({f.attname: getattr(self, f.attname) for f in self._meta.concrete_fields})

    def _remember(self, values: dict[str, Any]) -> None:
        """JSON is copied, so that a change made in place shows too. `deepcopy` is far slower."""
        in_json = {name: values[name] for name in _json_fields(type(self)) if name in values}
        self._stored = values | msgspec.to_builtins(in_json)


@cache
def _json_fields(model: type[models.Model]) -> list[str]:
    return [f.attname for f in model._meta.concrete_fields if isinstance(f, models.JSONField)]
