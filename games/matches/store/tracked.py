from typing import Any, Self

from django.db import models

from games.matches.store import prepared


class Tracked(models.Model):
    """A row that knows which of its fields differ from what was read, and writes only those.

    Assign a new value to a JSON field: a change in place can't be seen.
    """

    _stored: dict[str, Any] = {}

    class Meta:
        abstract = True

    @classmethod
    def from_db(cls, db: str | None, field_names: Any, values: Any) -> Self:
        row = super().from_db(db, field_names, values)
        row._stored = dict(zip(field_names, values, strict=True))
        return row

    @property
    def is_changed(self) -> bool:
        return self._state.adding or bool(self.changed_fields())

    def changed_fields(self) -> list[str]:
        return [name for name, value in self._stored.items() if getattr(self, name) != value]

    def save_changes(self) -> None:
        if self._state.adding:
            self.save(force_insert=True)
        elif changed := self.changed_fields():
            prepared.update(self, changed)
        else:
            return
        self._stored = {f.attname: getattr(self, f.attname) for f in self._meta.concrete_fields}
