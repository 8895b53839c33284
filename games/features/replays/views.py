"""A match or an uploaded record, played back on the game's own table."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from accounts.guests import current_user
from games.engine.errors import RefusedMove
from games.engine.record import write_record
from games.features.replays.loading import replay_of_match, replay_of_upload
from games.features.replays.models import Upload
from games.features.replays.steps import ALL_HANDS, Replay, ReplayStep, replayed_table_html, step_of
from games.features.replays.uploaders import may_remove
from games.features.replays.uploads import find_upload
from games.http.links import shareable
from games.http.visitors import from_script
from games.matches.hooks import require_may_see
from games.matches.models import Match
from games.matches.refusals import Conflict
from games.matches.render.html import refusal_html
from games.matches.render.words import fault_in_words
from games.matches.store.finding import find_match
from games.matches.store.records import record_of

# A hook, which `games/hooks.py` fills. It can add to a match's step, and to its page's context.
step_extras: list[
    Callable[[Match, Replay, ReplayStep, int | None], tuple[ReplayStep, dict[str, object]]]
] = []


@require_safe
@never_cache
@vary_on_headers("HX-Request")
def of_match(request: HttpRequest, match_id: str) -> HttpResponse:
    user, loaded = current_user(request), find_match(match_id)
    if loaded.match.started_at is None:
        raise Conflict(_("Nothing has been played at this table."))
    try:
        replay = replay_of_match(loaded)
    except RefusedMove:
        raise Conflict(_("This match’s log is damaged, so it can’t be replayed.")) from None
    seats = loaded.seats_of(user.pk if user else None)
    # On a shared device, nobody knows who is looking.
    own_seat = seats[0].position if len(seats) == 1 else None
    if user and loaded.match.is_over and (seat := loaded.seat_of(user.pk)):
        own_seat = seat.position
    return _show(request, replay, own_seat=own_seat, match=loaded.match)


@require_safe
@never_cache
@vary_on_headers("HX-Request")
def of_upload(request: HttpRequest, upload_id: str) -> HttpResponse:
    upload, user = find_upload(upload_id), current_user(request)
    if upload.original:
        require_may_see(upload.original, user.pk if user else None)
    return _show(request, replay_of_upload(upload), upload=upload)


@require_safe
def record(request: HttpRequest, match_id: str) -> HttpResponse:
    loaded = find_match(match_id)
    if not loaded.match.is_over:
        raise Conflict(_("The record shows every card, so it has to wait until the match is over."))
    if loaded.match.started_at is None:
        raise Conflict(_("Nothing was played at this table."))
    disposition = content_disposition_header(True, f"{loaded.game.slug}-{match_id}.json")
    return HttpResponse(
        write_record(record_of(loaded)),
        content_type="application/json",
        headers={"Content-Disposition": disposition},
    )


def _show(
    request: HttpRequest,
    replay: Replay,
    own_seat: int | None = None,
    upload: Upload | None = None,
    match: Match | None = None,
) -> HttpResponse:
    perspective = request.GET.get("eyes", "")
    requested = ALL_HANDS if perspective == ALL_HANDS else _number(perspective)
    step = step_of(replay, _number(request.GET.get("move", "")) or 0, own_seat, requested)
    extras: dict[str, object] = {}
    if match:
        for hook in step_extras:
            step, more = hook(match, replay, step, own_seat)
            extras |= more
    context = {
        "step": step,
        "table_html": replayed_table_html(step),
        "link": shareable(request, f"{request.path}?move={step.move}{step.perspective_query}"),
    }
    if from_script(request):
        return render(request, "replays/step.html", context)
    page = {
        "table": step.table,
        "public": replay.public,
        "game": replay.public.game,
        "upload": upload,
        "may_remove": upload and may_remove(request, upload),
        "playing": request.GET.get("play") == "1" and not step.is_last,
        "fault": "" if replay.in_play else fault_in_words(replay.timeline.verdict),
        "refusal": refusal_html(""),
    }
    return render(request, "replays/page.html", context | page | extras)


def _number(text: str) -> int | None:
    try:
        return int(text)
    except ValueError:
        return None
