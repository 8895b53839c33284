from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.features.ladder import actions
from games.http.forms import game_or_404
from games.http.limits import TABLES_OF_A_USER, throttle
from games.http.visitors import acting_user


@require_POST
def play_bots(request: HttpRequest, slug: str) -> HttpResponse:
    game, user = game_or_404(slug), acting_user(request)
    throttle(TABLES_OF_A_USER, user.pk)
    # A browser without scripts sends this, since it can't race. So does a win in turns.
    unhurried = "unhurried" in request.POST or "unhurried" in request.GET
    level = request.POST.get("level", "")
    return redirect(actions.play_bots(user, game, level, without_race=unhurried))
