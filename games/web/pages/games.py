"""A game's rules page, and the view that opens a table for it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from accounts.guests import current_user
from games.engine.options import InvalidSetup
from games.features.ladder.progress import ladders_of
from games.http.forms import TableForm, game_or_404
from games.http.limits import TABLES_OF_A_USER, throttle
from games.http.visitors import acting_user
from games.matches.models import Speed
from games.matches.numbers import STANDARD
from games.matches.refusals import Invalid
from games.matches.render.words import fault_in_words
from games.matches.setup.numbers import site_numbers
from games.matches.setup.opening import open_table


@require_safe
def rules(request: HttpRequest, slug: str) -> HttpResponse:
    """The page shows the site's numbers, unless the query names others, as a table's link does."""
    game = game_or_404(slug)
    try:
        numbers = game.checked_numbers(request.GET.dict())
    except InvalidSetup as error:
        raise Invalid(fault_in_words(error)) from None
    names_numbers = any(option.name in request.GET for option in game.house_numbers)
    site = None if names_numbers or request.GET.get("numbers") == STANDARD else site_numbers(game)
    (ladder,) = ladders_of(current_user(request), [game])
    context = {"game": game, "ladder": ladder, "site_numbers": site}
    return render(
        request, "rules.html", context | {"numbers": dict(site.values) if site else numbers}
    )


@require_http_methods(["GET", "HEAD", "POST"])
def new_table(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_or_404(slug)
    speed = Speed.ASYNC if request.GET.get("speed") == Speed.ASYNC else Speed.LIVE
    posted = request.POST if request.method == "POST" else None
    form = TableForm(
        game, speed, current_user(request), posted, numbers=request.GET.get("numbers", "")
    )
    if not form.is_valid():
        status = 422 if form.is_bound else 200
        return render(request, "table/new.html", {"game": game, "form": form}, status=status)
    host = acting_user(request, form.cleaned_data.get("name", ""))
    throttle(TABLES_OF_A_USER, host.pk)
    return redirect(
        open_table(host, form.setup(), sits=form.cleaned_data["role"] == "player").match
    )
