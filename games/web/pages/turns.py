"""Getting from one match over days to the next."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.guests import current_user
from games.matches.own import turns_of


@require_safe
@never_cache
def next_match(request: HttpRequest) -> HttpResponse:
    """The most urgent one, other than the one that the person comes from."""
    waiting = _waiting(request)
    if others := [match_id for match_id in waiting if match_id != request.GET.get("after")]:
        return redirect("table", others[0])
    if not waiting:
        messages.success(request, _("No match is waiting for you."))
    return redirect("home")


@require_safe
@never_cache
def count(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"count": len(_waiting(request))})


def _waiting(request: HttpRequest) -> list[str]:
    user = current_user(request)
    return list(turns_of(user).values_list("match", flat=True)) if user else []
