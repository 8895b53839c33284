from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.guests import current_user
from games.features.rematch import actions
from games.features.rematch.forms import AnotherGameForm
from games.http.visitors import acting_user
from games.matches.refusals import Conflict, Forbidden, Invalid
from games.matches.store.finding import find_match


@require_POST
def rematch(request: HttpRequest, match_id: str) -> HttpResponse:
    if current_user(request) is None:
        raise Forbidden(_("Only those who were at the table can ask for a rematch."))
    return redirect("table", actions.rematch(match_id, acting_user(request)))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def another_game(request: HttpRequest, match_id: str) -> HttpResponse:
    last, user = find_match(match_id), current_user(request)
    if user is None:
        raise Forbidden(_("Only those who were at the table can ask for a rematch."))
    actions.require_may_ask(last, user)
    form = AnotherGameForm(last, user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        choice = actions.NextGame(**form.cleaned_data, in_turns="unhurried" in request.POST)
        try:
            return redirect("table", actions.another_game(match_id, acting_user(request), choice))
        except (Conflict, Invalid) as refusal:
            form.add_error(None, str(refusal))
    context = {"form": form, "match": last.match}
    status = 422 if form.is_bound else 200
    return render(request, "rematch/another_game.html", context, status=status)
