from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.guests import current_user
from games.catalog import current_games
from games.features.ratings import leaderboards
from games.features.ratings.models import MATCHES_UNTIL_ESTABLISHED
from games.matches.models import Speed


@require_safe
@never_cache
def leaderboard(request: HttpRequest) -> HttpResponse:
    games = current_games()
    slug, speed = request.GET.get("game", next(iter(games))), request.GET.get("speed", Speed.LIVE)
    if slug not in games or speed not in Speed.values:
        raise Http404
    context = {
        "games": games.values(),
        "game": games[slug],
        "speeds": Speed.values,
        "speed": speed,
        "board": leaderboards.leaderboard(slug, speed, current_user(request)),
        "needed": MATCHES_UNTIL_ESTABLISHED,
    }
    return render(request, "ratings/leaderboard.html", context)
