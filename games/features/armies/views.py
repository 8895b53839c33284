"""The buttons that choose an army. They are in Preferences and in the waiting room."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from accounts.guests import current_user
from accounts.models import User
from games.catalog.battle_royale.ui.armies import ARMIES, army_name
from games.features.armies.actions import choose_army, has_choice_of_army
from games.features.armies.models import favourite_of
from games.http.visitors import acting_user, back, from_script
from games.matches.models import Status
from games.matches.store.loaded_match import LoadedMatch


@require_POST
@login_required
def army(request: HttpRequest) -> HttpResponse:
    user = acting_user(request)
    choose_army(user, request.POST.get("army", ""))
    if from_script(request):
        return render(request, "armies/buttons.html", _choices(user))
    return back(request)


def army_section(request: HttpRequest) -> str:
    return render_to_string("armies/section.html", _choices(current_user(request)), request)


def offer_armies(loaded: LoadedMatch, user: User | None) -> dict[str, object]:
    """Once a match has begun, its menu leads to the choice for the next one."""
    if loaded.match.status == Status.OPEN and has_choice_of_army(loaded):
        return _choices(user)
    return {"has_choice_of_army": has_choice_of_army(loaded)}


def _choices(user: User | None) -> dict[str, object]:
    return {"armies": [(a, army_name(a)) for a in ARMIES], "favourite_army": favourite_of(user)}
