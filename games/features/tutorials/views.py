from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.guests import current_user
from games.catalog import tutorial_of
from games.features.tutorials import actions
from games.features.tutorials.actions import give_up_tutorial
from games.features.tutorials.models import note_lesson
from games.http.forms import game_or_404
from games.http.limits import TABLES_OF_A_USER, throttle
from games.http.visitors import acting_user, back
from games.matches.refusals import Forbidden, Invalid


@require_POST
def learn(request: HttpRequest, slug: str) -> HttpResponse:
    game, user = game_or_404(slug), acting_user(request)
    throttle(TABLES_OF_A_USER, user.pk)
    if "afresh" in request.POST:
        give_up_tutorial(user, game)
    return redirect(actions.learn(user, game))


@require_POST
def tip(request: HttpRequest, slug: str) -> HttpResponse:
    """Give the text of a tip, and note that this person has had it."""
    game, name = game_or_404(slug), request.POST.get("tip", "")
    if current_user(request) is None:
        raise Forbidden(_("You have no seat at this table."))
    if not (text := tutorial_of(game).tips.texts.get(name)):
        raise Invalid(_("This game has no such tip."))
    note_lesson(acting_user(request).pk, game.slug, name)
    if "next" in request.POST:
        return back(request)
    return HttpResponse(_(text), content_type="text/plain; charset=utf-8")
