"""A table's page, and what can be posted to it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST
from django.views.decorators.vary import vary_on_headers

from accounts.guests import current_user
from games.actions import opening
from games.actions.change import find_table
from games.actions.claims import await_verdict
from games.actions.guards import require_open, require_room
from games.actions.refusals import Forbidden, Refused
from games.actions.seating import take_seat
from games.delivery.html import menu_html, notice_html, table_html
from games.matches.frames import frame_for
from games.web.commands import perform
from games.web.forms import NameForm
from games.web.links import is_only_here, personal_link, shareable
from games.web.refusals import as_refusal
from games.web.visitors import acting_user


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@vary_on_headers("HX-Request")
def table(request: HttpRequest, match_id: str) -> HttpResponse:
    if request.method != "POST":
        return _show(request, match_id)
    try:
        if moved := perform(match_id, current_user(request), request.POST.dict()):
            await_verdict(moved)
    except Refused as refusal:
        return as_refusal(_show(request, match_id, notice=str(refusal)), refusal)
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
        response = _show(request, match_id, form=form)
        response.status_code = 422
        return response
    try:
        if user is None:
            # Nobody becomes a guest for a seat that isn't there.
            seen = find_table(match_id)
            require_open(seen)
            require_room(seen)
        take_seat(match_id, acting_user(request, form.cleaned_data.get("name", "")))
    except Refused as refusal:
        return as_refusal(_show(request, match_id, notice=str(refusal), form=form), refusal)
    return redirect("table", match_id)


@require_POST
def rematch(request: HttpRequest, match_id: str) -> HttpResponse:
    if current_user(request) is None:
        raise Forbidden(_("Only those who were at the table can ask for a rematch."))
    return redirect("table", opening.rematch(match_id, acting_user(request)))


def _show(
    request: HttpRequest, match_id: str, notice: str = "", form: NameForm | None = None
) -> HttpResponse:
    user, found = current_user(request), find_table(match_id)
    frame, path = frame_for(found, user.pk if user else None), found.match.get_absolute_url()
    pieces = {
        "table": table_html(frame, request.GET.get("pick", "")[:40]),
        "menu": menu_html(frame),
        "notice": notice_html(notice),
    }
    if getattr(request, "htmx", False):
        return HttpResponse("".join(pieces.values()))
    context = {
        **pieces,
        "frame": frame,
        "scene": frame.scene,
        "game": frame.scene.game,
        "name_form": form or NameForm(user),
        "invitation": shareable(request, path),
        "only_here": is_only_here(shareable(request, path)),
        "personal_link": user and user.is_guest and personal_link(request, user, path),
    }
    return render(request, "table/page.html", context)
