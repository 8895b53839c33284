from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from accounts.guests import known_user
from games.features.presence.models import appears_offline, set_appears_offline
from games.http.visitors import acting_user, back


@require_POST
@login_required
def appear(request: HttpRequest) -> HttpResponse:
    set_appears_offline(acting_user(request), request.POST.get("appear") == "offline")
    return back(request)


def presence_section(request: HttpRequest) -> str:
    context = {"appears_offline": appears_offline(known_user(request))}
    return render_to_string("presence/section.html", context, request)
