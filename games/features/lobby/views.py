from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from accounts.guests import current_user
from games.catalog import current_games
from games.features.chat.models import with_unread
from games.features.holidays.models import current_holiday
from games.features.lobby.own_tables import own_tables
from games.features.lobby.public_lists import lobby_html, public_lobby
from games.http.visitors import from_script


@require_safe
@never_cache
@vary_on_headers("HX-Request")
def home(request: HttpRequest) -> HttpResponse:
    user = current_user(request)
    own = own_tables(user, everything="all" in request.GET) if user else None
    ongoing = [match.match_id for match in [*own.your_turn, *own.their_turn]] if own else []
    context = {
        "unread": with_unread(user, ongoing) if user and ongoing else set(),
        "games": current_games().values(),
        "own": own,
        "holiday": user and current_holiday(user),
        "lobby": lobby_html(public_lobby()),
    }
    if from_script(request):
        return render(request, "lobby/lists.html", context)
    return render(request, "lobby/home.html", context)
