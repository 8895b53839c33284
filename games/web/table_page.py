"""A table's whole page: its frame, and what only this viewer's request can add."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from accounts.guests import current_user
from accounts.models import User
from games.actions.finding import find_table
from games.actions.notes import LONGEST_NOTE, mark_seen
from games.actions.presence import note_visit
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
from games.web.socket_policy import allowing_sockets
from games.web.without_scripts import (
    reloading_context,
)

MOST_SUGGESTED = 8


def table_page(
    request: HttpRequest, match_id: str, refusal: str = "", **extra: object
) -> HttpResponse:
    user = current_user(request)
    table = note_visit(find_table(match_id), user.pk if user else None)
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
        **reloading_context(request, table, frame),
        "chat": chat_box(table, user),
        "name_form": NameForm(user),
        "has_account": user is not None and not user.is_guest,
        "log_in": f"{reverse('account_login')}?next={path}",
        "invitation": shareable(request, path),
        "only_here": is_only_here(shareable(request, path)),
        "personal_link": user and user.is_guest and personal_link(request, user, path),
    }
    if user and frame.is_host and table.match.status == Status.OPEN:
        context |= _for_inviting(table, user)
    if user and table.match.speed == Speed.ASYNC and (seat := table.seat_of(user.pk)):
        context |= _for_coming_back(table, seat)
    return allowing_sockets(request, render(request, "table/page.html", context | extra))


def _for_inviting(table: Table, host: User) -> dict[str, object]:
    declined = table.match.declined_user_ids
    known = [
        user for user in recent_opponents(host) if user.pk not in {*table.member_ids, *declined}
    ]
    return {"suggested": known[:MOST_SUGGESTED]}


def _for_coming_back(table: Table, seat: Seat) -> dict[str, object]:
    context: dict[str, object] = {"own_seat": seat, "longest_note": LONGEST_NOTE}
    if seat.seen_version < table.match.log_length:
        mark_seen(seat, table.match.log_length)
        # Before anyone has moved, there is only the deal to tell of.
        if any(other.has_moved for other in table.seats):
            views = views_since(table, seat.position, seat.seen_version)
            context |= {"since": seat.seen_version, "views": views}
    return context
