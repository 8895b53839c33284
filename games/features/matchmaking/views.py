"""The search's own page, which the front page includes, and the answers that are posted to it."""

from collections.abc import Collection

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.conduct.blocks import kept_from
from accounts.guests import current_user
from accounts.models import User
from games.catalog import current_games
from games.features.matchmaking import actions, ready_checks
from games.features.matchmaking.models import all_searches, present_searches
from games.features.matchmaking.status import status_of
from games.features.matchmaking.tables import live_match_of
from games.http.limits import SEARCHES_OF_A_USER, throttle
from games.http.refusals import as_refusal
from games.http.visitors import acting_user, from_script
from games.matches.models import Match
from games.matches.refusals import Invalid, Refused


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def search(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _show(request)
    try:
        match = _answer(request)
    except Refused as refusal:
        return as_refusal(_show(request, str(refusal)), refusal)
    # Without scripts, only the search's own page finds out that it is time to answer.
    return redirect(match or ("search" if "unhurried" in request.POST else "home"))


def panel_of(user: User | None, ticked: Collection[str] | None = None) -> dict[str, object]:
    """The context of `matchmaking/panel.html`."""
    if user and (own := all_searches().filter(user=user).first()):
        return {"status": status_of(own)}
    waiting = present_searches().filter(ready_check=None)
    if user:
        waiting = waiting.exclude(kept_from(user, "user"))
    wanted = {slug for games in waiting.values_list("games", flat=True) for slug in games}
    choices = [
        {"game": game, "ticked": ticked is None or slug in ticked, "wanted": slug in wanted}
        for slug, game in current_games().items()
    ]
    return {"choices": choices}


def _show(request: HttpRequest, refusal: str = "") -> HttpResponse:
    user = current_user(request)
    if user:
        actions.note_visit(user)
    ticked = request.POST.getlist("games") if request.POST.get("command") == "start" else None
    context = panel_of(user, ticked)
    match = live_match_of(user) if user and "status" not in context else None
    if from_script(request):
        onward = {"HX-Redirect": match.get_absolute_url()} if match else {}
        return HttpResponse(render(request, "matchmaking/panel.html", context), headers=onward)
    if match and "reloaded" in request.GET:
        return redirect(match)
    return render(request, "matchmaking/page.html", context | {"refusal": refusal, "match": match})


def _answer(request: HttpRequest) -> Match | None:
    command, _space, number = request.POST.get("command", "").partition(" ")
    if command == "start":
        games = actions.checked_games(request.POST.getlist("games"))
        user = acting_user(request)
        throttle(SEARCHES_OF_A_USER, user.pk)
        actions.start_search(user, games, unhurried="unhurried" in request.POST)
        return None
    if current_user(request) is None:
        raise Invalid(_("Your search has ended."))
    user, check_id = acting_user(request), int(number[:18]) if number.isdecimal() else 0
    match command:
        case "ready":
            return ready_checks.say_ready(user, check_id) or live_match_of(user)
        case "over-days":
            return actions.play_over_days(user)
        case "no-bots":
            ready_checks.wait_for_people(user, check_id)
        case "notify":
            actions.notify_me(user)
        case "stop":
            actions.stop_search(user)
        case _:
            raise Invalid(_("A search has no such command."))
    return None
