from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.guests import current_user
from games.features.shared_device.companions import add_companion, open_shared_table
from games.features.shared_device.forms import CompanionForm, SharedTableForm
from games.http.limits import TABLES_OF_A_USER, throttle
from games.http.visitors import acting_user
from games.matches.refusals import Conflict, Forbidden
from games.matches.store.finding import find_match


@require_http_methods(["GET", "HEAD", "POST"])
def play_on_device(request: HttpRequest) -> HttpResponse:
    form = SharedTableForm(
        current_user(request), request.POST if request.method == "POST" else None
    )
    if form.is_valid():
        host = acting_user(request, form.cleaned_data.get("name", ""))
        throttle(TABLES_OF_A_USER, host.pk)
        try:
            return redirect(open_shared_table(host, form.setup(), form.companions()))
        except Conflict as refusal:
            form.add_error(None, str(refusal))
    status = 422 if form.is_bound else 200
    return render(request, "shared_device/new.html", {"form": form}, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def add_player(request: HttpRequest, match_id: str) -> HttpResponse:
    loaded, user = find_match(match_id), current_user(request)
    if user is None or loaded.seat_of(user.pk) is None:
        raise Forbidden(_("You have no seat at this table."))
    form = CompanionForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            add_companion(match_id, acting_user(request), form.cleaned_data["companion"])
            return redirect(loaded.match)
        except Conflict as refusal:
            form.add_error(None, str(refusal))
    context = {"form": form, "match": loaded.match}
    return render(request, "shared_device/add.html", context, status=422 if form.is_bound else 200)
