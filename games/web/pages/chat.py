"""A table's chat: a page of its own without scripts, and fragments for the table's panel."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from accounts.guests import current_user
from games.actions.finding import find_table
from games.actions.refusals import Refused
from games.actions.talking import mark_read, say
from games.moderation.chat import unread_by
from games.web.chat_box import chat_box
from games.web.htmx import from_script
from games.web.limits import CHAT_OF_A_USER, throttle
from games.web.refusals import as_refusal
from games.web.visitors import acting_user


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@vary_on_headers("HX-Request")
def chat(request: HttpRequest, match_id: str) -> HttpResponse:
    if request.method != "POST":
        return _show(request, match_id)
    find_table(match_id)
    text = request.POST.get("text", "")
    try:
        user = acting_user(request)
        for rate in CHAT_OF_A_USER:
            throttle(rate, user.pk)
        say(match_id, user, text=text, phrase=request.POST.get("phrase", ""))
    except Refused as refusal:
        return as_refusal(_show(request, match_id, refusal=str(refusal), typed=text), refusal)
    return _show(request, match_id) if from_script(request) else redirect("chat", match_id)


def _show(request: HttpRequest, match_id: str, **extra: str) -> HttpResponse:
    user, table = current_user(request), find_table(match_id)
    box = chat_box(table, user)
    if user and box["unread"] and (read := _read_up_to(request, box["last"])):
        mark_read(match_id, user, read)
        here = {"match": match_id, "room": box["room"]}
        box["unread"] = unread_by(user).filter(**here, pk__lte=box["last"]).count()
    template = "chat/parts.html" if from_script(request) else "chat/page.html"
    return render(request, template, {"chat": box, "game": table.game, **extra})


def _read_up_to(request: HttpRequest, last: int) -> int:
    """A panel that is closed names the last line that was pushed while it was open."""
    if "closed" not in request.GET:
        return last
    try:
        return max(min(int(request.GET["closed"]), last), 0)
    except ValueError:
        return 0
