"""Reloading a table's page when the browser runs no scripts."""

from django.http import HttpRequest

from games.matches.models import Speed, Status
from games.matches.render.tables import PlayerTable
from games.matches.store.loaded_match import LoadedMatch

RELOAD_SECONDS = 4
RELOAD_SECONDS_FOR_A_HINT = 2
STOPS_RELOADING = "stops_reloading"


def reloading_context(
    request: HttpRequest, loaded: LoadedMatch, table: PlayerTable
) -> dict[str, object]:
    """When the page reloads itself. A reload loses the recap and whatever is open or typed."""
    reloads = not request.session.get(STOPS_RELOADING)
    opened = request.GET.get("open") if request.GET.get("open") in ("rules", "menu") else ""
    seconds = RELOAD_SECONDS_FOR_A_HINT if table.hint == "coming" else 0
    seconds = RELOAD_SECONDS if _expects_news(loaded, table) else seconds
    too_quick = table.public.settings.is_race and not table.public.settings.is_tutorial
    return {
        "goes_on": not loaded.match.is_over,
        "opened": opened,
        "reloads": reloads,
        "reload_seconds": seconds if reloads and not (opened or too_quick) else 0,
    }


def _expects_news(loaded: LoadedMatch, table: PlayerTable) -> bool:
    playing = loaded.match.status == Status.PLAYING
    if loaded.match.speed == Speed.ASYNC:
        return playing and not (loaded.match.paused or any(s.turn_since for s in loaded.seats))
    if playing:
        return not table.your_turn
    return loaded.match.status == Status.OPEN and bool(table.you)
