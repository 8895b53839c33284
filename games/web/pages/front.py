from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from accounts.guests import current_user
from games.delivery.html import lobby_html
from games.matches.lobby import own_tables, public_lobby
from games.rules import current_games


@require_safe
@never_cache
@vary_on_headers("HX-Request")
def home(request: HttpRequest) -> HttpResponse:
    user = current_user(request)
    context = {
        "games": current_games().values(),
        "own": own_tables(user) if user else None,
        "lobby": lobby_html(public_lobby()),
    }
    lists_only = getattr(request, "htmx", False)
    return render(request, "lobby/lists.html" if lists_only else "lobby/home.html", context)
