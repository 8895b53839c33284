"""The query sets of `Match` and `Seat`, through which every write marks its match as changed.

A process stores a move on its own copy of a match if the stamp still holds. So no write may skip
this: not a bulk update, nor the admin's, nor the one that Django makes when a user is deleted.
"""

import secrets
from collections.abc import Iterable
from typing import Any, TypeVar

from django.apps import apps
from django.db import transaction
from django.db.models import F, Model, QuerySet

M = TypeVar("M", bound=Model)


def new_stamp() -> int:
    """A revision can come twice, after a restore or a rollback. A random stamp never does."""
    return secrets.randbits(63)


class Matches(QuerySet[M]):
    def update(self, **changes: Any) -> int:
        return super().update(**{"revision": F("revision") + 1, "stamp": new_stamp(), **changes})

    def mark_changed(self) -> int:
        """Make the sockets send these tables again, for a change to something that they show."""
        return self.update()

    def lock(self) -> bool:
        """Call this before a transaction writes to a person's name or ratings.

        A move locks its match first and then those rows, so any other order can deadlock with it.
        Return whether there are any matches.
        """
        return bool(self.select_for_update(no_key=True).order_by("pk").values_list("pk"))


class Seats(QuerySet[M]):
    """Each write locks the matches before their seats, as a move does."""

    def update(self, **changes: Any) -> int:
        return self._update_with(changes)

    def update_privately(self, **changes: Any) -> int:
        """Change what no table shows. The revision stays, so that others can't tell."""
        return self._update_with(changes, revision=F("revision"))

    @transaction.atomic(savepoint=False)
    def delete(self) -> tuple[int, dict[str, int]]:
        return QuerySet.delete(self._stamped())

    # As on Django's own, this keeps `Seat.objects.delete()` from existing.
    delete.queryset_only = True  # type: ignore[attr-defined]

    @transaction.atomic(savepoint=False)
    def bulk_create(self, objs: Iterable[Any], *args: Any, **kwargs: Any) -> list[Any]:
        seats = list(objs)
        self._matches({seat.match_id for seat in seats}).mark_changed()
        return super().bulk_create(seats, *args, **kwargs)

    @transaction.atomic(savepoint=False)
    def _update_with(self, changes: dict[str, Any], **of_match: Any) -> int:
        return QuerySet.update(self._stamped(**of_match), **changes)

    def _stamped(self, **of_match: Any) -> QuerySet[Any]:
        """Stamp the matches, and leave out any seat that has come to fit the filter since."""
        matches, stamp = self._matches(self.values("match")), new_stamp()
        if matches.lock() and matches.update(stamp=stamp, **of_match):
            return self.filter(match__stamp=stamp)
        return self.none()

    def _matches(self, ids: Iterable[Any]) -> Matches[Any]:
        return Matches(apps.get_model("games", "Match")).filter(pk__in=ids)
