"""A table's chat: a page of its own without scripts, and fragments for the table's panel."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from accounts.guests import current_user
from accounts.models import User
from games.features.chat.actions import mark_read, may_write, say
from games.features.chat.lines import MOST_SHOWN, digest, latest_lines
from games.features.chat.models import LONGEST_MESSAGE, Phrase, room_of, seen_by, unread_by
from games.http.limits import CHAT_OF_A_USER, throttle
from games.http.refusals import as_refusal
from games.http.visitors import acting_user, from_script
from games.matches.refusals import Refused
from games.matches.store.finding import find_match
from games.matches.store.loaded_match import LoadedMatch


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@vary_on_headers("HX-Request")
def chat(request: HttpRequest, match_id: str) -> HttpResponse:
    if request.method != "POST":
        return _show(request, match_id)
    find_match(match_id)
    text = request.POST.get("text", "")
    try:
        user = acting_user(request)
        for rate in CHAT_OF_A_USER:
            throttle(rate, user.pk)
        say(match_id, user, text=text, phrase=request.POST.get("phrase", ""))
    except Refused as refusal:
        return as_refusal(_show(request, match_id, refusal=str(refusal), typed=text), refusal)
    return _show(request, match_id) if from_script(request) else redirect("chat", match_id)


def chat_box(loaded: LoadedMatch, user: User | None) -> dict[str, Any]:
    room = room_of(loaded, user)
    lines = everyones = latest_lines(loaded, room, seen_by(None))
    # Lines after `last` arrive by push, so they are left out here or they would appear twice.
    last = everyones[-1].id if everyones else 0
    if user and lines and user.blocks.exists():
        lines = latest_lines(loaded, room, seen_by(user).filter(pk__lte=last))
    here = {"match": loaded.match, "room": room}
    return {
        **here,
        "lines": lines,
        "reader_id": user.pk if user else None,
        "last": last,
        "digest": digest(room, everyones),
        "most": MOST_SHOWN,
        "unread": unread_by(user).filter(**here, pk__lte=last).count() if user and lines else 0,
        "may_write": may_write(loaded, user),
        "phrases": Phrase.choices,
        "longest": LONGEST_MESSAGE,
    }


def show_chat(loaded: LoadedMatch, user: User | None) -> dict[str, object]:
    return {"chat": chat_box(loaded, user)}


def _show(request: HttpRequest, match_id: str, **extra: str) -> HttpResponse:
    user, loaded = current_user(request), find_match(match_id)
    box = chat_box(loaded, user)
    if user and box["unread"] and (read := _read_up_to(request, box["last"])):
        mark_read(match_id, user, read)
        here = {"match": match_id, "room": box["room"]}
        box["unread"] = unread_by(user).filter(**here, pk__lte=box["last"]).count()
    template = "chat/parts.html" if from_script(request) else "chat/page.html"
    return render(request, template, {"chat": box, "game": loaded.game, **extra})


def _read_up_to(request: HttpRequest, last: int) -> int:
    """A closed chat panel sends the id of the last line that arrived while it was open."""
    if "closed" not in request.GET:
        return last
    try:
        return max(min(int(request.GET["closed"]), last), 0)
    except ValueError:
        return 0
