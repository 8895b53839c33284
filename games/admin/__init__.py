from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games.actions.archiving import archive_again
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
    actions = ["archive_again"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_retry_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_match")

    @admin.action(description=_("Try again to archive"), permissions=["retry"])
    def archive_again(self, request: HttpRequest, matches: QuerySet[Match]) -> None:
        for match_id in matches.exclude(archive_fault="").values_list("pk", flat=True):
            archive_again(match_id)
        messages.success(request, _("The worker is proving them again."))


def index(request: HttpRequest) -> HttpResponse:
    """The admin's first page, which tells of matches that failed their proof."""
    faulty = Match.objects.exclude(archive_fault="").count()
    if faulty and request.user.has_perm("games.view_match"):
        text = ngettext(
            "%d match failed its proof, and is kept unarchived.",
            "%d matches failed their proof, and are kept unarchived.",
            faulty,
        )
        link = reverse("admin:games_match_changelist", query={"archive_fault__isempty": 0})
        messages.warning(request, format_html('<a href="{}">{}</a>', link, text % faulty))
    return admin.site.index(request)
