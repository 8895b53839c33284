"""A table's page, and what can be posted to it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from accounts.guests import current_user
from games.catalog import bots
from games.features.invitations.actions import require_other_name
from games.features.over_days.views import unconfirmed_move
from games.http.forms import NameForm, TableSettingsForm
from games.http.refusals import as_refusal
from games.http.table_page import table_page
from games.http.visitors import acting_user
from games.http.without_scripts import STOPS_RELOADING
from games.matches.models import Speed, Status
from games.matches.play.claims import await_verdict
from games.matches.refusals import Forbidden, Refused
from games.matches.render.player_table import table_for
from games.matches.render.presence import note_visit
from games.matches.setup.changing import change_table
from games.matches.setup.seating import take_seat
from games.matches.store.finding import find_match
from games.matches.store.guards import require_open, require_room
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.records import views_since
from games.web.commands import perform

HTMX_STOPS_POLLING = 286


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@vary_on_headers("HX-Request")
def table(request: HttpRequest, match_id: str) -> HttpResponse:
    if request.method != "POST":
        return table_page(request, match_id)
    if reloading := request.POST.get("reloading"):
        request.session[STOPS_RELOADING] = reloading == "off"
        return redirect("table", match_id)
    if unconfirmed := unconfirmed_move(request, match_id):
        return table_page(request, match_id, unconfirmed=unconfirmed)
    try:
        if moved := perform(match_id, current_user(request), request.POST.dict()):
            await_verdict(moved)
    except Refused as refusal:
        return as_refusal(table_page(request, match_id, refusal=str(refusal)), refusal)
    return redirect("table", match_id)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest, match_id: str) -> HttpResponse:
    """Only a POST takes a seat, so a link's preview can't."""
    if request.method != "POST":
        return redirect("table", match_id)
    user = current_user(request)
    form = NameForm(user, request.POST)
    if not form.is_valid():
        response = table_page(request, match_id, name_form=form)
        response.status_code = 422
        return response
    try:
        if user is None:
            # Nobody becomes a guest for a seat that isn't there.
            seen = find_match(match_id)
            require_open(seen)
            require_room(seen)
        if name := form.cleaned_data.get("name"):
            require_other_name(find_match(match_id), name, user)
        take_seat(match_id, acting_user(request, form.cleaned_data.get("name", "")))
    except Refused as refusal:
        page = table_page(request, match_id, refusal=str(refusal), name_form=form)
        return as_refusal(page, refusal)
    return redirect("table", match_id)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def settings(request: HttpRequest, match_id: str) -> HttpResponse:
    loaded, user = find_match(match_id), current_user(request)
    match = loaded.match
    if user is None or user.pk != match.host_id:
        raise Forbidden(_("Only the host can do that."))
    if "still-here" in request.GET:
        return _keep_hosts_place(loaded)
    if match.status != Status.OPEN and request.method != "POST":
        return redirect(match)
    asked = request.GET.get("speed")
    speed = Speed(asked if asked in Speed.values else match.speed)
    posted = request.POST if request.method == "POST" else None
    form = TableSettingsForm(loaded.game, speed, match, posted)
    if form.is_valid():
        try:
            name = form.cleaned_data["table_name"]
            change_table(match_id, acting_user(request), form.setup(), name)
            return redirect(match)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    has_random = bots.RANDOM in bots.distinct_levels(loaded.game, match.options)
    context = {"form": form, "match": match, "offers_random": has_random and not loaded.is_full}
    return render(request, "table/settings.html", context, status=422 if form.is_bound else 200)


@require_safe
@never_cache
def log(request: HttpRequest, match_id: str) -> HttpResponse:
    """The log is built from the viewer's Views, so it holds nothing that the table hid."""
    user, loaded = current_user(request), find_match(match_id)
    table = table_for(loaded, user.pk if user else None)
    views = views_since(loaded, table.you.position if table.you and not table.device else None)
    context = {"table": table, "public": table.public, "views": views}
    return render(request, "table/log.html", context)


def _keep_hosts_place(loaded: LoadedMatch) -> HttpResponse:
    """Only until the match begins, or a forgotten page could hold its players up."""
    if loaded.match.status != Status.OPEN:
        return HttpResponse(status=HTMX_STOPS_POLLING)
    note_visit(loaded, loaded.match.host_id)
    return HttpResponse(status=204)
