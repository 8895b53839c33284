"""What a TV is sent. It is drawn from a spectator's table, whoever is logged in on the TV."""

from django.contrib.sessions.backends.base import SessionBase

from games.features.tv.models import Evening, evening_of
from games.features.tv.score import score_of
from games.matches.models import Status
from games.matches.render.regions import Region, Regions, macros, render, render_once
from games.matches.render.tables import PlayerTable

# The medium of a TV that nobody has paired.
ANY_TV = "view"
PAIRED_WITH = "tv_evening"


def paired_evening(session: SessionBase, match_id: str) -> Evening | None:
    evening = evening_of(match_id) if PAIRED_WITH in session else None
    return evening if evening and evening.pk == session[PAIRED_WITH] else None


def evening_key(evening_id: int) -> str:
    return f"evening {evening_id}"


def regions_for_any_tv(table: PlayerTable) -> Regions:
    no_evening = render_once(macros("tv/screen.jinja").evening, "", ())
    return {"table": _screen(table), "evening": no_evening}


def regions_for_paired_tv(table: PlayerTable) -> Regions:
    """The evening is shown only between matches, so a move needs no query."""
    public = table.public
    if public.status == Status.PLAYING or (evening := evening_of(public.id)) is None:
        return regions_for_any_tv(table)
    current = evening.current_match()
    onward = current.id if current and current.id != public.id else ""
    panel = render(macros("tv/screen.jinja").evening, evening.spaced_code, score_of(evening))
    return {"table": _screen(table, onward), evening_key(evening.pk): panel}


def _screen(table: PlayerTable, onward: str = "") -> Region:
    game = macros(f"{table.public.game.package}/table.jinja")
    return render(macros("tv/screen.jinja").screen, game, table, onward)
