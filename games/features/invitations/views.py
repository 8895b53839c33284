from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import known_user
from accounts.models import User
from games.features.friends.picker import find_players
from games.features.invitations import actions
from games.http.limits import INVITATIONS_OF_A_USER, throttle
from games.http.refusals import as_refusal
from games.http.table_page import table_page
from games.http.visitors import acting_user
from games.matches.models import Status
from games.matches.refusals import Refused
from games.matches.store.finding import find_match
from games.matches.store.loaded_match import LoadedMatch

MOST_SUGGESTED = 8


@require_POST
@login_required
def invite(request: HttpRequest, match_id: str) -> HttpResponse:
    """Several names can be typed with commas between them, since no name has one."""
    host, typed = known_user(request), request.POST.get("name", "")
    names = [name for name in typed.split(",") if name.strip()] or [""]
    try:
        for _name in names[: actions.MOST_NAMES]:
            throttle(INVITATIONS_OF_A_USER, host.pk)
        actions.invite(match_id, host, *names)
    except Refused as refusal:
        alike = suggest_friends(find_match(match_id), host, names[-1])
        page = table_page(request, match_id, not_invited=str(refusal), typed_name=typed, **alike)
        return as_refusal(page, refusal)
    return redirect("table", match_id)


@require_safe
@login_required
@never_cache
def suggestions(request: HttpRequest, match_id: str) -> HttpResponse:
    typed = request.GET.get("name", "").rpartition(",")[2]
    context = suggest_friends(find_match(match_id), known_user(request), typed)
    return render(request, "invitations/suggestions.html", context)


@require_POST
@login_required
def decline(request: HttpRequest, match_id: str) -> HttpResponse:
    actions.decline(match_id, acting_user(request))
    return redirect("home")


def suggest_friends(loaded: LoadedMatch, host: User | None, typed: str = "") -> dict[str, Any]:
    if host is None or host.pk != loaded.match.host_id or loaded.match.status != Status.OPEN:
        return {}
    asked = {*loaded.member_ids, *loaded.match.declined_user_ids}
    return {"suggested": find_players(host, typed, most=MOST_SUGGESTED, without=asked)}
