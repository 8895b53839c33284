"""The list of sets, the editor, a set's own page, and the numbers of a table."""

from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from accounts.guests import current_user
from accounts.text import TextField
from games.catalog import current_games
from games.features.house_numbers import actions
from games.features.house_numbers.editor import Editor, as_stored, editor_for
from games.features.house_numbers.finding import find_set, sets_of
from games.features.house_numbers.models import TRIAL_STEPS, NumberSet
from games.features.house_numbers.trying import prolong_trial, start_trial
from games.http.forms import game_or_404
from games.http.limits import TRIALS_OF_A_USER, throttle
from games.http.refusals import as_refusal
from games.http.visitors import acting_user, from_script
from games.matches.numbers import LONGEST_SET_NAME
from games.matches.refusals import Conflict, Forbidden, Invalid, TooMany
from games.matches.setup.numbers import numbers_of, numbers_on_offer, site_numbers
from games.matches.store.finding import find_match

with_form = require_http_methods(["GET", "HEAD", "POST"])


class SetNameForm(forms.Form):
    name = TextField(label=gettext_lazy("Name of the set"), max_length=LONGEST_SET_NAME)


@require_safe
@never_cache
def number_sets(request: HttpRequest) -> HttpResponse:
    user, games = current_user(request), current_games().values()
    offers = [(game, numbers_on_offer(game, user).values()) for game in games if game.house_numbers]
    return render(request, "house_numbers/list.html", {"offers": offers})


@with_form
@never_cache
@vary_on_headers("HX-Request")
def edit(request: HttpRequest, slug: str) -> HttpResponse:
    game, sent = game_or_404(slug), (request.POST or request.GET).dict()
    if not game.house_numbers:
        raise Http404
    editor = editor_for(game, {**({} if sent else dict(site_numbers(game).values)), **sent})
    context = {"game": game, "editor": editor}
    if request.method == "POST" and not editor.refusals:
        try:
            author = acting_user(request)
            throttle(TRIALS_OF_A_USER, author.pk)
            return redirect(start_trial(author, as_stored(editor.numbers)))
        except (Conflict, Forbidden, Invalid, TooMany) as refusal:
            page = render(request, "house_numbers/edit.html", {**context, "refusal": refusal})
            return as_refusal(page, refusal)
    template = "house_numbers/editor.html" if from_script(request) else "house_numbers/edit.html"
    return render(request, template, context, status=422 if request.method == "POST" else 200)


@with_form
@never_cache
@vary_on_headers("HX-Request")
def number_set(request: HttpRequest, set_id: str) -> HttpResponse:
    user = current_user(request)
    found = find_set(set_id, user)
    game = found.numbers.game
    context = {"set": found, "game": game, "steps": TRIAL_STEPS}
    context["editor"] = Editor(found.numbers)
    context["tried_with"] = [
        _(one.label) for one in game.options if one.name in game.contest_options
    ]
    if from_script(request):
        return render(request, "house_numbers/trial.html", context)
    names = request.method == "POST" and "deed" not in request.POST
    typed = found.name or (request.POST or request.GET).get("name", "")
    form = SetNameForm(request.POST if names else None, initial={"name": typed})
    if request.method == "POST" and not form.errors:
        try:
            return _carry_out(request, found, form)
        except Invalid as refusal:
            form.add_error("name", str(refusal))
        except (Conflict, Forbidden, TooMany) as refusal:
            page = _set_page(request, found, {**context, "form": form, "refusal": refusal})
            return as_refusal(page, refusal)
    return _set_page(request, found, {**context, "form": form}, 422 if form.errors else 200)


@require_safe
@never_cache
def table_numbers(request: HttpRequest, match_id: str) -> HttpResponse:
    match = find_match(match_id).match
    numbers = numbers_of(match)
    if not numbers.game.house_numbers:
        raise Http404
    context = {"match": match, "game": numbers.game, "editor": Editor(numbers)}
    user, source = current_user(request), NumberSet.objects.filter(pk=match.set_id).first()
    if source and source.author_id:
        context["may_report"] = user and match.set_name and source.author_id != user.pk
    context["set"] = source if source and not source.is_removed else None
    return render(request, "house_numbers/of_table.html", context)


def _carry_out(request: HttpRequest, found: NumberSet, form: SetNameForm) -> HttpResponse:
    user, deed = acting_user(request), request.POST.get("deed")
    if form.is_bound:
        actions.name_set(found.pk, user, form.cleaned_data["name"])
        messages.success(request, _("The set is saved."))
    elif deed == "play-on":
        throttle(TRIALS_OF_A_USER, user.pk)
        prolong_trial(found.pk, user)
        # The name that has been typed so far stays in its field.
        name = request.POST.get("name", "")[:LONGEST_SET_NAME]
        return redirect(f"{found.get_absolute_url()}?{urlencode({'name': name})}")
    elif deed == "keep":
        actions.keep_set(found, user)
    elif deed == "drop":
        user.kept_sets.filter(number_set=found).delete()
    elif deed == "remove":
        actions.remove_set(found.pk, user)
        messages.success(request, _("This set of numbers has been removed."))
        return redirect("number-sets")
    return redirect(found)


def _set_page(
    request: HttpRequest, found: NumberSet, context: dict[str, object], status: int = 200
) -> HttpResponse:
    user = current_user(request)
    context |= {
        "link": request.build_absolute_uri(found.get_absolute_url()),
        "may_change": actions.may_change(found, user),
        "is_listed": user is not None and sets_of(user).filter(pk=found.pk).exists(),
    }
    template = "house_numbers/draft.html" if found.is_draft else "house_numbers/set.html"
    return render(request, template, context, status=status)
