from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from accounts.guests import current_user
from games.features.chat.models import with_unread
from games.features.holidays.models import current_holiday
from games.features.lobby.boxes import boxes_for
from games.features.lobby.own_tables import own_tables
from games.features.lobby.people import who_is_here
from games.features.lobby.public_lists import public_lobby
from games.features.site_settings.models import configuration
from games.http.visitors import from_script


@require_safe
@never_cache
@vary_on_headers("HX-Request")
def home(request: HttpRequest) -> HttpResponse:
    user = current_user(request)
    own = own_tables(user, everything="all" in request.GET) if user else None
    ongoing = [match.match_id for match in [*own.your_turn, *own.their_turn]] if own else []
    lobby = public_lobby()
    context = {
        "unread": with_unread(user, ongoing) if user and ongoing else set(),
        "own": own,
        "holiday": user and current_holiday(user),
        "lobby": lobby,
        # A site that is only for accounts doesn't tell visitors who is there.
        "here": who_is_here(user) if user or configuration().admits_guests else None,
    }
    if from_script(request):
        return render(request, "lobby/lists.html", context)
    # A newcomer sees the games first, unless a table is waiting for players.
    shelf = {"boxes": boxes_for(user), "games_first": not (user or lobby.open)}
    return render(request, "lobby/home.html", context | shelf)
