"""The host's button that announces a private table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.models import User
from games.features.announcements.actions import announce_private_table
from games.features.announcements.chats import is_wanted
from games.features.announcements.models import Announcement, Topic
from games.http.visitors import acting_user
from games.matches.models import Status
from games.matches.store.loaded_match import LoadedMatch


@require_POST
def announce_table(request: HttpRequest, match_id: str) -> HttpResponse:
    announce_private_table(match_id, acting_user(request))
    return redirect("table", match_id)


def offer_announcement(loaded: LoadedMatch, user: User | None) -> dict[str, object]:
    match = loaded.match
    is_host = user is not None and user.pk == match.host_id
    if not is_host or match.listed or match.status != Status.OPEN or not is_wanted(Topic.TABLES):
        return {}
    asked = Announcement.objects.filter(match=match, asked_by_host=True).exists()
    return {"announcement": "made" if asked else "offered"}
