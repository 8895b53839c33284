"""The next match that waits, and a match's picture, note, recap and confirmation of a move."""

from functools import cache

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from msgspec.structs import replace

from accounts.guests import current_user, user_on_arrival
from accounts.models import User
from accounts.text import tidy_text
from games.features.over_days.turns import TURNS, next_turn
from games.http.refusals import as_refusal
from games.http.table_page import table_page
from games.http.visitors import acting_user, from_script
from games.matches.models import Seat, Speed
from games.matches.refusals import Forbidden, Invalid, Refused
from games.matches.render.html import macro_html
from games.matches.render.player_table import table_for
from games.matches.render.public_table import public_table_of
from games.matches.render.tables import PlayerTable
from games.matches.store.finding import find_match
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.records import views_since

A_YEAR = 365 * 24 * 3600
LONGEST_NOTE = 2000


@require_safe
@never_cache
def next_match(request: HttpRequest) -> HttpResponse:
    user = current_user(request)
    if match_id := user and next_turn(user, request.GET.get("after", "")):
        return redirect("table", match_id)
    if not _waiting(request):
        messages.success(request, _("No match is waiting for you."))
    return redirect("home")


@require_safe
@never_cache
def count(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"count": _waiting(request)})


@require_safe
def picture(request: HttpRequest, match_id: str) -> HttpResponse:
    """Draw the spectator's view. With the log's length in its URL, it can be cached for good."""
    loaded = find_match(match_id)
    view, roster = loaded.game.view(loaded.state, None), public_table_of(loaded).roster
    svg = macro_html(f"{loaded.game.package}/table.jinja", "picture", view, roster)
    response = HttpResponse(svg, "image/svg+xml")
    is_current = request.GET.get("version") == str(loaded.match.log_length)
    patch_cache_control(response, private=True, max_age=A_YEAR if is_current else 0)
    return response


@require_POST
@login_required
def note(request: HttpRequest, match_id: str) -> HttpResponse:
    text = request.POST.get("note", "")
    try:
        write_note(match_id, acting_user(request), text)
    except Refused as refusal:
        return as_refusal(table_page(request, match_id, str(refusal), typed_note=text), refusal)
    # The page's script could not tell a redirect to the table from one to the login.
    return HttpResponse(status=204) if from_script(request) else redirect("table", match_id)


def unconfirmed_move(request: HttpRequest, match_id: str) -> PlayerTable | None:
    """The table with the posted move pointed out, if its player wants to be asked about it first.

    A script asks before it sends, so this is for a plain form.
    """
    user, posted = current_user(request), request.POST
    if not (user and user.confirms_moves) or from_script(request):
        return None
    table, move = table_for(find_match(match_id), user.pk), posted.get("move", "")
    is_open = posted.get("prompt") == table.prompt and move in table.legal
    if "confirmed" in posted or table.public.settings.speed != Speed.ASYNC or not is_open:
        return None
    return None if table.public.game.is_draft(table.view, move) else replace(table, advice=(move,))


def show_note_and_recap(loaded: LoadedMatch, user: User | None) -> dict[str, object]:
    if not (user and loaded.match.speed == Speed.ASYNC and (seat := loaded.seat_of(user.pk))):
        return {}
    context: dict[str, object] = {"own_seat": seat, "longest_note": LONGEST_NOTE}
    if seat.seen_version < loaded.match.log_length:
        unseen = Seat.objects.filter(pk=seat.pk, seen_version__lt=loaded.match.log_length)
        unseen.update_privately(seen_version=loaded.match.log_length)
        # Before anyone has moved, a recap would show only the deal.
        if any(other.has_moved for other in loaded.seats):
            views = views_since(loaded, seat.position, seat.seen_version)
            context |= {"since": seat.seen_version, "views": views}
    return context


def turns(request: HttpRequest) -> dict[str, object]:
    """A context processor, whose query runs only if a template asks for the count."""

    @cache
    def count() -> int:
        user = user_on_arrival(request)
        return TURNS.count(user.pk) if user else 0

    return {"turn_count": count}


def _waiting(request: HttpRequest) -> int:
    user = current_user(request)
    return TURNS.count(user.pk) if user else 0


def write_note(match_id: str, user: User, note: str) -> None:
    """A note is private, so nobody else's table changes and nothing is pushed."""
    note = tidy_text(note)
    if len(note) > LONGEST_NOTE:
        raise Invalid(_("A note holds at most %d characters.") % LONGEST_NOTE)
    if not user.seats.filter(match=match_id).update_privately(note=note):
        raise Forbidden(_("You have no seat at this table."))
