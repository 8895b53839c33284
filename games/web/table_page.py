"""A table's whole page: its frame, and what only this viewer's request can add."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.guests import current_user
from accounts.models import User
from games.actions.finding import find_table
from games.actions.notes import LONGEST_NOTE, mark_seen
from games.delivery.frame import Frame
from games.delivery.html import menu_html, refusal_html, table_html
from games.matches.frames import frame_for
from games.matches.history import recent_opponents
from games.matches.models import Seat, Speed, Status
from games.matches.recap import views_since
from games.matches.table import Table
from games.web.chat_box import chat_box
from games.web.forms import NameForm
from games.web.htmx import from_script
from games.web.links import is_only_here, personal_link, shareable

MOST_SUGGESTED = 8
RELOAD_SECONDS, RELOAD_SECONDS_FOR_A_HINT = 4, 2
STOPS_RELOADING = "stops_reloading"


def table_page(
    request: HttpRequest, match_id: str, refusal: str = "", **extra: object
) -> HttpResponse:
    user, table = current_user(request), find_table(match_id)
    frame, path = frame_for(table, user.pk if user else None), table.match.get_absolute_url()
    pick = (request.POST if "unconfirmed" in extra else request.GET).get("pick", "")[:40]
    pieces = {
        "table": table_html(frame, pick),
        "menu": menu_html(frame),
        "refusal": refusal_html(refusal),
    }
    if from_script(request):
        return HttpResponse("".join(pieces.values()))
    context: dict[str, object] = {
        **pieces,
        "frame": frame,
        "scene": frame.scene,
        "game": frame.scene.game,
        "pick": pick,
        **_without_scripts(request, table, frame),
        "chat": chat_box(table, user),
        "name_form": NameForm(user),
        "invitation": shareable(request, path),
        "only_here": is_only_here(shareable(request, path)),
        "personal_link": user and user.is_guest and personal_link(request, user, path),
    }
    if user and frame.is_host and table.match.status == Status.OPEN:
        context |= _for_inviting(table, user)
    if user and table.match.speed == Speed.ASYNC and (seat := table.seat_of(user.pk)):
        context |= _for_coming_back(table, seat)
    return render(request, "table/page.html", context | extra)


def _without_scripts(request: HttpRequest, table: Table, frame: Frame) -> dict[str, object]:
    """Such a page reloads for its news, which takes the recap and whatever is open or typed."""
    reloads = not request.session.get(STOPS_RELOADING)
    opened = request.GET.get("open") if request.GET.get("open") in ("rules", "menu") else ""
    seconds = RELOAD_SECONDS_FOR_A_HINT if frame.hint == "coming" else 0
    seconds = RELOAD_SECONDS if _expects_news(table, frame) else seconds
    too_quick = frame.scene.is_race and not frame.scene.guided
    return {
        "goes_on": not table.match.is_over,
        "opened": opened,
        "reloads": reloads,
        "reload_seconds": seconds if reloads and not (opened or too_quick) else 0,
    }


def _expects_news(table: Table, frame: Frame) -> bool:
    playing = table.match.status == Status.PLAYING
    if table.match.speed == Speed.ASYNC:
        return playing and not (table.match.paused or any(s.turn_since for s in table.seats))
    return not frame.your_turn if playing else table.match.status == Status.OPEN and bool(frame.you)


def _for_inviting(table: Table, host: User) -> dict[str, object]:
    declined = table.match.declined_user_ids
    known = [
        user for user in recent_opponents(host) if user.pk not in {*table.member_ids, *declined}
    ]
    return {
        "suggested": known[:MOST_SUGGESTED],
        "declined": User.objects.filter(pk__in=declined).exclude(pk__in=table.member_ids),
    }


def _for_coming_back(table: Table, seat: Seat) -> dict[str, object]:
    context: dict[str, object] = {"own_seat": seat, "longest_note": LONGEST_NOTE}
    if seat.seen_version < table.match.log_length:
        mark_seen(seat, table.match.log_length)
        # Before anyone has moved, there is only the deal to tell of.
        if any(other.has_moved for other in table.seats):
            views = views_since(table, seat.position, seat.seen_version)
            context |= {"since": seat.seen_version, "views": views}
    return context
