"""A game's rules page, and the views that open a table for it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.guests import current_user
from games.http.forms import TableForm, game_or_404
from games.http.limits import TABLES_OF_A_USER, throttle
from games.http.visitors import acting_user
from games.matches.models import Speed
from games.matches.setup.opening import Setup, open_table
from games.matches.setup.seating import DEFAULT_BOT

QUICK_MATCH_SEATS = 3


@require_safe
def rules(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_or_404(slug)
    return render(request, "rules.html", {"game": game})


@require_POST
def play_bots(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_or_404(slug)
    seats = min(game.seat_counts, key=lambda count: abs(count - QUICK_MATCH_SEATS))
    bots = ["easy", *[DEFAULT_BOT] * seats][: seats - 1]
    # A browser without scripts sends this, since it can't race.
    options = game.over_days_options if "unhurried" in request.POST else {}
    setup = Setup(game=game.slug, seats=seats, options=options, starts_when_full=True)
    user = acting_user(request)
    throttle(TABLES_OF_A_USER, user.pk)
    return redirect(open_table(user, setup, bots=bots).match)


@require_http_methods(["GET", "HEAD", "POST"])
def new_table(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_or_404(slug)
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
