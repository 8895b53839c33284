"""The append-only log of what staff do."""

from typing import Any, NoReturn

from django.conf import settings
from django.db import models
from django.utils import timezone


class AppendOnlyQuerySet(models.QuerySet["StaffAction"]):
    def update(self, **changes: Any) -> NoReturn:
        raise TypeError("The staff log is only ever added to.")

    def delete(self) -> NoReturn:
        raise TypeError("The staff log is only ever added to.")

    def hand_over(self, guest_id: int, heir_id: int) -> None:
        """A guest who signs up gets a new id, and the log must go on naming the same person."""
        models.QuerySet.update(self.filter(subject=guest_id), subject=heir_id)


class StaffAction(models.Model):
    """A line of the log. It names its subject by key alone, so deleting them changes no line."""

    at = models.DateTimeField(default=timezone.now)
    staff_name = models.CharField(max_length=150)
    # What was done. It is stored in English, and translated when shown.
    deed = models.CharField(max_length=80)
    subject = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.DO_NOTHING,
        null=True,
        db_constraint=False,
        related_name="+",
    )
    match_key = models.CharField(max_length=16, blank=True, db_index=True)
    # What the member of staff wrote, and the values that are put into words when shown.
    detail = models.TextField(blank=True)
    facts = models.JSONField(default=dict)

    objects = AppendOnlyQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.staff_name}: {self.deed}"

    def save(self, **options: Any) -> None:
        super().save(**{**options, "force_insert": True})

    def delete(self, *args: Any, **options: Any) -> NoReturn:
        raise TypeError("The staff log is only ever added to.")


def log_staff_action(
    staff: Any,
    action: str,
    *,
    subject_id: int | None = None,
    match_key: str = "",
    detail: str = "",
    **facts: Any,
) -> None:
    about = {"subject_id": subject_id, "match_key": match_key, "detail": detail, "facts": facts}
    StaffAction.objects.create(staff_name=staff.name, deed=action, **about)
