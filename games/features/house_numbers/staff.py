"""Reporting a set's name, taking a set down, and the admin's choice of the site's numbers."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.guests import known_user
from accounts.models import User
from accounts.text import TextField
from games.catalog import current_games, find_game
from games.features.house_numbers.actions import choose_default, take_down
from games.features.house_numbers.finding import offered_numbers
from games.features.house_numbers.models import NumberSet
from games.features.moderation.models import Topic
from games.features.moderation.report_or_block import ReportForm
from games.features.moderation.reports import file_report
from games.http.admin import screen
from games.http.limits import REPORTS_OF_A_USER, throttle
from games.matches.numbers import STANDARD, Numbers
from games.matches.refusals import Conflict, NotFound
from games.matches.setup.numbers import site_numbers
from games.matches.store.finding import find_match

LONGEST_REASON = 200


class TakeDownForm(forms.Form):
    reason = TextField(label=gettext_lazy("Reason, for the log"), max_length=LONGEST_REASON)


class DefaultsForm(forms.Form):
    """A set's own page posts only its game's field, and the other games stay as they are."""

    def __init__(self, admin: User, posted: Any) -> None:
        super().__init__(posted)
        for slug, game in current_games().items():
            if game.house_numbers:
                site, asked = site_numbers(game), self.data.get(slug, "")
                sets = [Numbers(game), site, *offered_numbers(game, admin, asked)]
                self.fields[slug] = forms.ChoiceField(
                    label=game.name,
                    choices=[*{one.set_id or STANDARD: one.title for one in sets}.items()],
                    initial=site.set_id or STANDARD,
                    required=False,
                    error_messages={"invalid_choice": _("This set of numbers has been removed.")},
                )


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@never_cache
def report(request: HttpRequest, set_id: str) -> HttpResponse:
    """A table can still show a name that its set no longer has, so a report can name the table."""
    user, found = known_user(request), get_object_or_404(NumberSet, pk=set_id, is_draft=False)
    name, way_back = found.name, found.get_absolute_url()
    if "table" in request.GET:
        match = find_match(request.GET["table"]).match
        name, way_back = match.set_name if match.set_id == set_id else "", match.get_absolute_url()
    if found.author is None or not name:
        raise NotFound(_("That person is no longer here."))
    form = ReportForm([Topic.NUMBERS], request.POST or None)
    if form.is_valid():
        throttle(REPORTS_OF_A_USER, user.pk)
        file_report(user, found.author, **form.cleaned_data, number_set=(found.pk, name))
        messages.success(request, _("Thank you. You will hear when a moderator has dealt with it."))
        return redirect(way_back)
    context = {"name": name, "form": form, "way_back": way_back}
    return render(request, "house_numbers/report.html", context, status=422 if form.errors else 200)


def number_set(request: HttpRequest, pk: str) -> HttpResponse:
    found = get_object_or_404(NumberSet, pk=pk, is_draft=False)
    form = TakeDownForm(request.POST or None)
    if form.is_valid():
        try:
            take_down(known_user(request), pk, form.cleaned_data["reason"])
            messages.success(request, _("Done, and written in the log."))
            return redirect("admin:number_set", pk)
        except Conflict as refusal:
            form.add_error(None, str(refusal))
    return screen(request, "house_numbers/admin/set.html", "reports", set=found, form=form)


def default_numbers(request: HttpRequest) -> HttpResponse:
    admin = known_user(request)
    form = DefaultsForm(admin, request.POST or None)
    if form.is_valid():
        try:
            for slug, key in form.cleaned_data.items():
                if key:
                    choose_default(admin, find_game(slug), None if key == STANDARD else key)
            messages.success(request, _("Done, and written in the log."))
            return redirect("admin:default_numbers")
        except Conflict as refusal:
            form.add_error(None, str(refusal))
    return screen(request, "house_numbers/admin/defaults.html", "site", form=form)
