"""Getting from one match over days to the next."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.guests import current_user
from games.matches.own import next_turn, turns_of


@require_safe
@never_cache
def next_match(request: HttpRequest) -> HttpResponse:
    user = current_user(request)
    if match_id := user and next_turn(user, request.GET.get("after", "")):
        return redirect("table", match_id)
    if not _waiting(request):
        messages.success(request, _("No match is waiting for you."))
    return redirect("home")


@require_safe
@never_cache
def count(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"count": _waiting(request)})


def _waiting(request: HttpRequest) -> int:
    user = current_user(request)
    return turns_of(user).count() if user else 0
