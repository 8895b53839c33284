"""A table's page, and what can be posted to it."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST
from django.views.decorators.vary import vary_on_headers

from accounts.guests import current_user, known_user
from games.actions import invitations, opening
from games.actions.claims import await_verdict
from games.actions.finding import find_table
from games.actions.guards import require_open, require_room
from games.actions.notes import write_note
from games.actions.refusals import Forbidden, Refused
from games.actions.seating import take_seat
from games.web.commands import perform
from games.web.forms import NameForm
from games.web.htmx import from_script
from games.web.limits import INVITATIONS_OF_A_USER, throttle
from games.web.refusals import as_refusal
from games.web.table_page import table_page
from games.web.visitors import acting_user
from games.web.without_scripts import STOPS_RELOADING, unconfirmed_move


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
            seen = find_table(match_id)
            require_open(seen)
            require_room(seen)
        if name := form.cleaned_data.get("name"):
            invitations.require_other_name(find_table(match_id), name, user)
        take_seat(match_id, acting_user(request, form.cleaned_data.get("name", "")))
    except Refused as refusal:
        return as_refusal(
            table_page(request, match_id, refusal=str(refusal), name_form=form), refusal
        )
    return redirect("table", match_id)


@require_POST
def rematch(request: HttpRequest, match_id: str) -> HttpResponse:
    if current_user(request) is None:
        raise Forbidden(_("Only those who were at the table can ask for a rematch."))
    return redirect("table", opening.rematch(match_id, acting_user(request)))


@require_POST
@login_required
def invite(request: HttpRequest, match_id: str) -> HttpResponse:
    host, name = known_user(request), request.POST.get("name", "")
    try:
        throttle(INVITATIONS_OF_A_USER, host.pk)
        invitations.invite(match_id, host, name)
    except Refused as refusal:
        page = table_page(request, match_id, not_invited=str(refusal), typed_name=name)
        return as_refusal(page, refusal)
    return redirect("table", match_id)


@require_POST
@login_required
def decline(request: HttpRequest, match_id: str) -> HttpResponse:
    invitations.decline(match_id, acting_user(request))
    return redirect("home")


@require_POST
@login_required
def note(request: HttpRequest, match_id: str) -> HttpResponse:
    text = request.POST.get("note", "")
    try:
        write_note(match_id, acting_user(request), text)
    except Refused as refusal:
        return as_refusal(table_page(request, match_id, str(refusal), typed_note=text), refusal)
    # To a script, a redirect to the table would look like one to the login.
    return HttpResponse(status=204) if from_script(request) else redirect("table", match_id)
