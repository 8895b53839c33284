from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.features.tutorials import actions
from games.features.tutorials.actions import give_up_tutorial
from games.http.forms import game_or_404
from games.http.limits import TABLES_OF_A_USER, throttle
from games.http.visitors import acting_user


@require_POST
def learn(request: HttpRequest, slug: str) -> HttpResponse:
    game, user = game_or_404(slug), acting_user(request)
    throttle(TABLES_OF_A_USER, user.pk)
    if "afresh" in request.POST:
        give_up_tutorial(user, game)
    return redirect(actions.learn(user, game))
