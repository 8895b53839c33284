"""Getting from one match over days to the next."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.guests import current_user
from games.actions.change import find_table
from games.matches.own import turns_of

A_YEAR = 365 * 24 * 3600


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


@require_safe
def picture(request: HttpRequest, match_id: str) -> HttpResponse:
    """A table as a spectator sees it. With the log's length in its address, it never changes."""
    table = find_table(match_id)
    context = {"game": table.game, "view": table.game.view(table.state, None)}
    svg = render_to_string(f"{table.game.package}/picture.svg", context)
    response = HttpResponse(svg, "image/svg+xml")
    is_current = request.GET.get("version") == str(table.match.log_length)
    patch_cache_control(response, private=True, max_age=A_YEAR if is_current else 0)
    return response


def _waiting(request: HttpRequest) -> list[str]:
    user = current_user(request)
    return list(turns_of(user).values_list("match", flat=True)) if user else []
