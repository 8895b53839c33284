from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.guests import known_user
from accounts.models import User
from games.features.history.placings import recent_opponents
from games.features.invitations import actions
from games.http.limits import INVITATIONS_OF_A_USER, throttle
from games.http.refusals import as_refusal
from games.http.table_page import table_page
from games.http.visitors import acting_user
from games.matches.models import Status
from games.matches.refusals import Refused
from games.matches.store.loaded_match import LoadedMatch

MOST_SUGGESTED = 8


@require_POST
@login_required
def invite(request: HttpRequest, match_id: str) -> HttpResponse:
    host, name = known_user(request), request.POST.get("name", "")
    try:
        throttle(INVITATIONS_OF_A_USER, host.pk)
        actions.invite(match_id, host, name)
    except Refused as refusal:
        page = table_page(request, match_id, not_invited=str(refusal), typed_name=name)
        return as_refusal(page, refusal)
    return redirect("table", match_id)


@require_POST
@login_required
def decline(request: HttpRequest, match_id: str) -> HttpResponse:
    actions.decline(match_id, acting_user(request))
    return redirect("home")


def suggest_friends(loaded: LoadedMatch, host: User | None) -> dict[str, object]:
    if host is None or host.pk != loaded.match.host_id or loaded.match.status != Status.OPEN:
        return {}
    declined = loaded.match.declined_user_ids
    known = [
        user for user in recent_opponents(host) if user.pk not in {*loaded.member_ids, *declined}
    ]
    return {"suggested": known[:MOST_SUGGESTED]}
