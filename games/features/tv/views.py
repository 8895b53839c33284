from contextlib import suppress

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.addresses import address_hash
from accounts.guests import current_user
from accounts.models import User
from games.features.tv import actions, codes
from games.features.tv.models import evening_of
from games.features.tv.screen import (
    ANY_TV,
    PAIRED_WITH,
    paired_evening,
    regions_for_any_tv,
    regions_for_paired_tv,
)
from games.http.links import shareable
from games.http.refusals import as_refusal
from games.http.visitors import acting_user
from games.matches.hooks import require_may_see
from games.matches.models import Status
from games.matches.refusals import Refused
from games.matches.render.player_table import table_for
from games.matches.render.regions import whole_html
from games.matches.setup.seating import take_seat
from games.matches.store.finding import find_match
from games.matches.store.loaded_match import LoadedMatch

CODE_FIELD = {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Room code"),
        max_length=40,
        widget=forms.TextInput({**CODE_FIELD, "autofocus": True, "class": "room-code"}),
    )


@require_safe
@never_cache
def tv(request: HttpRequest, match_id: str) -> HttpResponse:
    loaded, evening = find_match(match_id), paired_evening(request.session, match_id)
    require_may_see(loaded.match, None)
    if evening and (current := evening.current_match()) and current.id != match_id:
        return redirect("tv", current.id)
    table = table_for(loaded, None, ANY_TV)
    regions = regions_for_paired_tv(table) if evening else regions_for_any_tv(table)
    screen, beside = (SafeString(whole_html(region)) for region in regions.values())
    context = {
        "match": loaded.match,
        "game": loaded.game,
        "screen": screen,
        "evening": beside,
        "invitation": shareable(request, loaded.match.get_absolute_url()),
    }
    return render(request, "tv/page.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join_by_code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "tv/join.html", {"form": form}, status=422 if form.is_bound else 200)
    try:
        evening, match = codes.look_up(form.cleaned_data["code"], address_hash(request))
    except Refused as refusal:
        form.add_error("code", str(refusal))
        return as_refusal(render(request, "tv/join.html", {"form": form}), refusal)
    if "tv" in request.POST:
        request.session[PAIRED_WITH] = evening.pk
        return redirect("tv", match.id)
    # The table's own page asks a guest for a name, and says why if there is no seat to be had.
    if (user := current_user(request)) and not user.is_guest:
        with suppress(Refused):
            take_seat(match.id, acting_user(request))
    return redirect(match)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def room_code(request: HttpRequest, match_id: str) -> HttpResponse:
    loaded = find_match(match_id)
    actions.require_member(loaded, current_user(request))
    if request.method != "POST":
        context = {"match": loaded.match, **_code_of(match_id)}
        return render(request, "tv/code_page.html", context)
    if "end" in request.POST:
        actions.end_evening(match_id, acting_user(request))
    else:
        evening = actions.ask_for_code(match_id, acting_user(request))
        if "tv" in request.POST:
            request.session[PAIRED_WITH] = evening.pk
            return redirect("tv", match_id)
    if loaded.match.status == Status.OPEN:
        return redirect(f"{loaded.match.get_absolute_url()}#room-code")
    return redirect("room-code", match_id)


def show_room_code(loaded: LoadedMatch, user: User | None) -> dict[str, object]:
    is_inside = user is not None and user.pk in loaded.member_ids
    return _code_of(loaded.match.id) if is_inside and loaded.match.status == Status.OPEN else {}


def _code_of(match_id: str) -> dict[str, object]:
    evening = evening_of(match_id)
    return {"room_code": evening.spaced_code} if evening and codes.table_behind(evening) else {}
