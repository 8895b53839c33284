from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import current_user, known_user
from accounts.models import User
from games.features.friends import actions
from games.features.friends.picker import find_players
from games.features.site_settings.models import configuration
from games.http.visitors import acting_user, back
from games.matches.refusals import NeedsLogin, NotFound

MOST_FOUND = 30


@require_safe
@never_cache
def players(request: HttpRequest) -> HttpResponse:
    viewer, typed = current_user(request), request.GET.get("q", "").strip()
    if viewer is None and not configuration().admits_guests:
        raise NeedsLogin
    found = find_players(viewer, typed, most=MOST_FOUND if typed else actions.MOST_STARS)
    context = {"players": found, "typed": typed, "has_more": typed and len(found) == MOST_FOUND}
    return render(request, "friends/players.html", context)


@require_POST
@login_required
def star(request: HttpRequest, name: str) -> HttpResponse:
    if (target := User.objects.named(name)) is None:
        raise NotFound(_("Nobody here has that name."))
    change = actions.unstar if request.POST.get("star") == "off" else actions.star
    change(acting_user(request), target)
    return back(request)


@require_POST
@login_required
def watch(request: HttpRequest) -> HttpResponse:
    actions.set_watches_friends(acting_user(request), request.POST.get("watch") == "on")
    return back(request)


def friends_section(request: HttpRequest) -> str:
    """Nobody can star a guest, who therefore has no friends to be told of."""
    if (user := known_user(request)).is_guest:
        return ""
    context = {"watches": actions.watches_friends(user)}
    return render_to_string("friends/section.html", context, request)
