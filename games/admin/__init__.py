from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from games.matches.models import Match, Seat

SUMMARY = ("id", "game", "status", "ending", "host", "created_at", "archive_fault")


class ReadOnly:
    """Matches change only through actions."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class SeatInline(ReadOnly, admin.TabularInline):  # type: ignore[type-arg]
    model = Seat
    fields = ["position", "user", "bot", "resigned", "rank", "score"]
    ordering = ["position"]


@admin.register(Match)
class MatchAdmin(ReadOnly, admin.ModelAdmin):  # type: ignore[type-arg]
    """Staff may be playing too, so the secret, the snapshot and the log are not shown."""

    list_display = SUMMARY
    list_filter = ["game", "status", "ending", ("archive_fault", admin.EmptyFieldListFilter)]
    list_select_related = ["host"]
    ordering = ["-created_at"]
    search_fields = ["=id"]
    fields = [*SUMMARY, "options", "speed", "turn_seconds", "listed", "ended_at"]
    inlines = [SeatInline]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
