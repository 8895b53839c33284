from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.guests import current_user
from games.features.rematch import actions
from games.http.visitors import acting_user
from games.matches.refusals import Forbidden


@require_POST
def rematch(request: HttpRequest, match_id: str) -> HttpResponse:
    if current_user(request) is None:
        raise Forbidden(_("Only those who were at the table can ask for a rematch."))
    return redirect("table", actions.rematch(match_id, acting_user(request)))
