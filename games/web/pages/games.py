"""A game's own pages: its rules, and the three ways to start it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.guests import current_user
from games.actions import learning
from games.actions.opening import Setup, open_table
from games.actions.seating import DEFAULT_BOT
from games.catalog import current_games
from games.engine.game import AnyGame
from games.matches.models import Speed
from games.web.forms import TableForm
from games.web.limits import TABLES_OF_A_USER, throttle
from games.web.visitors import acting_user

QUICK_MATCH_BOTS = ("easy", DEFAULT_BOT)


@require_safe
def rules(request: HttpRequest, slug: str) -> HttpResponse:
    game = _game(slug)
    return render(request, f"{game.package}/rules.html", {"game": game})


@require_POST
def play_bots(request: HttpRequest, slug: str) -> HttpResponse:
    game, seats = _game(slug), 1 + len(QUICK_MATCH_BOTS)
    # A browser without scripts sends this, since it can't race.
    options = game.slow_options if "unhurried" in request.POST else {}
    setup = Setup(game=game.slug, seats=seats, options=options, starts_when_full=True)
    user = acting_user(request)
    throttle(TABLES_OF_A_USER, user.pk)
    return redirect(open_table(user, setup, bots=QUICK_MATCH_BOTS).match)


@require_POST
def learn(request: HttpRequest, slug: str) -> HttpResponse:
    game, user = _game(slug), acting_user(request)
    throttle(TABLES_OF_A_USER, user.pk)
    if "afresh" in request.POST:
        learning.give_up_guide(user, game)
    return redirect(learning.learn(user, game))


@require_http_methods(["GET", "HEAD", "POST"])
def new_table(request: HttpRequest, slug: str) -> HttpResponse:
    game = _game(slug)
    speed = Speed.ASYNC if request.GET.get("speed") == Speed.ASYNC else Speed.LIVE
    posted = request.POST if request.method == "POST" else None
    form = TableForm(game, speed, current_user(request), posted)
    if not form.is_valid():
        status = 422 if form.is_bound else 200
        return render(request, "table/new.html", {"game": game, "form": form}, status=status)
    host = acting_user(request, form.cleaned_data.get("name", ""))
    throttle(TABLES_OF_A_USER, host.pk)
    return redirect(
        open_table(host, form.setup(), sits=form.cleaned_data["role"] == "player").match
    )


def _game(slug: str) -> AnyGame:
    if game := current_games().get(slug):
        return game
    raise Http404
