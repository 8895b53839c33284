from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.guests import current_user
from accounts.models import User
from games.catalog import current_games
from games.features.challenges import actions
from games.features.challenges.forms import ChallengeForm
from games.features.challenges.models import last_choices, remember_choices
from games.features.friends.picker import as_players, find_players
from games.features.invitations.actions import accounts_named
from games.features.site_settings.models import configuration
from games.http.forms import NameForm
from games.http.limits import INVITATIONS_OF_A_USER, TABLES_OF_A_USER, throttle
from games.http.refusals import as_refusal
from games.http.visitors import acting_user
from games.matches.models import Match, Speed
from games.matches.refusals import NeedsLogin, Refused

MOST_SUGGESTED = 8


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def challenge(request: HttpRequest) -> HttpResponse:
    """Choosing another game or searching posts the form too, so that nothing chosen is lost."""
    user, asked = current_user(request), request.POST or request.GET
    if user is None and not configuration().admits_guests:
        raise NeedsLogin
    chosen = last_choices(user) | {name: str(value) for name, value in asked.items()}
    games = current_games()
    game = games.get(chosen.get("game", "")) or next(iter(games.values()))
    speed = Speed.ASYNC if chosen.get("speed") == Speed.ASYNC else Speed.LIVE
    sent = request.POST if "send" in request.POST else None
    form = ChallengeForm(game, speed, user, sent)
    name_form = NameForm(user, sent, initial={"name": asked["name"]} if "name" in asked else {})
    form.start_from(chosen)
    rivals: list[User] = []
    refusal = None
    try:
        rivals = accounts_named(asked.getlist("to"))
        if form.is_valid() and name_form.is_valid():
            return redirect(_send(request, form, rivals, name_form.cleaned_data.get("name", "")))
    except Refused as refused:
        refusal = refused
    ids, typed = [rival.pk for rival in rivals], chosen.get("q", "").strip()
    seats = actions.seats_for(game, len(rivals))
    needs_bots = seats is not None and 0 < len(rivals) < seats - 1
    context = {
        "form": form,
        "name_form": name_form,
        "speeds": Speed.values,
        "game": game,
        "games": games.values(),
        "rivals": as_players(user, User.objects.filter(pk__in=ids), len(ids)),
        "needs_bots": needs_bots,
        "in_brief": form.in_brief(can_be_rated=not needs_bots),
        "suggested": find_players(user, typed, most=MOST_SUGGESTED, without=ids),
        "typed": typed,
        "refusal": refusal,
    }
    page = render(request, "challenges/page.html", context, status=422 if sent else 200)
    return as_refusal(page, refusal) if refusal else page


def _send(request: HttpRequest, form: ChallengeForm, rivals: list[User], name: str) -> Match:
    # Nobody becomes a guest for a challenge that can't be sent.
    actions.require_rivals(form.game, current_user(request), rivals)
    host = acting_user(request, name)
    throttle(TABLES_OF_A_USER, host.pk)
    for _rival in rivals:
        throttle(INVITATIONS_OF_A_USER, host.pk)
    match = actions.challenge(host, rivals, form.setup())
    remember_choices(host, form.choices())
    return match
