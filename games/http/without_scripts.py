"""What the server does for a table's page in place of its scripts."""

from django.http import HttpRequest
from msgspec.structs import replace

from accounts.guests import current_user
from games.http.visitors import from_script
from games.matches.models import Speed, Status
from games.matches.render.player_table import frame_for
from games.matches.render.tables import Frame
from games.matches.store.finding import find_table
from games.matches.store.loaded_match import Table

RELOAD_SECONDS = 4
RELOAD_SECONDS_FOR_A_HINT = 2
STOPS_RELOADING = "stops_reloading"


def reloading_context(request: HttpRequest, table: Table, frame: Frame) -> dict[str, object]:
    """Such a page reloads for its news, which takes the recap and whatever is open or typed."""
    reloads = not request.session.get(STOPS_RELOADING)
    opened = request.GET.get("open") if request.GET.get("open") in ("rules", "menu") else ""
    seconds = RELOAD_SECONDS_FOR_A_HINT if frame.hint == "coming" else 0
    seconds = RELOAD_SECONDS if _expects_news(table, frame) else seconds
    too_quick = frame.scene.settings.is_race and not frame.scene.settings.guided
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


def unconfirmed_move(request: HttpRequest, match_id: str) -> Frame | None:
    """The table with the posted move pointed out, if its player wants to be asked about it first.

    A script asks before it sends, so this is for a plain form.
    """
    user, posted = current_user(request), request.POST
    if not (user and user.confirms_moves) or from_script(request):
        return None
    frame, move = frame_for(find_table(match_id), user.pk), posted.get("move", "")
    is_open = posted.get("prompt") == frame.prompt and move in frame.legal
    if "confirmed" in posted or frame.scene.settings.speed != Speed.ASYNC or not is_open:
        return None
    return None if frame.scene.game.is_draft(frame.view, move) else replace(frame, advice=(move,))
