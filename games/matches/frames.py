"""Cutting a table down to what one viewer may see."""

from typing import Literal

from django.utils import translation

from games.delivery.frame import Frame, Frames, Scene
from games.matches.advice import advice_for, awaits_hint, gives_hints
from games.matches.draft import Draft, draft_of
from games.matches.guidance import lesson_at
from games.matches.models import Seat, Status
from games.matches.scene import scene_of
from games.matches.stakes import only_watches
from games.matches.table import Table


def frame_for(table: Table, user_id: int | None, medium: str = "html") -> Frame:
    return _frame(table, scene_of(table), user_id, medium)


def wanted_frames(table: Table) -> Frames:
    scenes: dict[str, Scene] = {}
    frames: Frames = {}
    for user_id, medium, language in table.match.audience:
        if language not in scenes:
            # It has words of its own for someone whose account is gone.
            with translation.override(language):
                scenes[language] = scene_of(table)
        frames[user_id, medium, language] = _frame(table, scenes[language], user_id, medium)
    return frames


def _frame(table: Table, scene: Scene, user_id: int | None, medium: str) -> Frame:
    seat, match, game = table.seat_of(user_id), table.match, table.game
    you = scene.chairs[seat.position] if seat else None
    is_host = user_id is not None and user_id == match.host_id
    if match.started_at is None:
        return Frame(scene, you, is_host)
    if not match.is_over and only_watches(table, medium):
        seat = you = None
    lesson = lesson_at(table) if seat else None
    if seat is None or seat.resigned or match.paused or match.status != Status.PLAYING:
        view = game.view(table.state, seat.position if seat else None)
        follows = _follows_rematch(table, seat)
        return Frame(scene, you, is_host, view, follows_rematch=follows, lesson=lesson)
    # Drafts belong to the web page.
    plain = Draft(table.state, (), table.prompt(seat.position))
    draft = draft_of(table, seat) if medium == "html" else plain
    view = game.view(draft.state, seat.position)
    if lesson and lesson.waits_for_button:
        return Frame(scene, you, is_host, view, prompt=f"step {lesson.number}", lesson=lesson)
    legal = [] if draft.grave else game.legal(view)
    advice = lesson.moves if lesson and medium == "html" else advice_for(table, seat, draft)
    return Frame(
        scene,
        you,
        is_host,
        view,
        legal=legal,
        prompt=draft.prompt,
        draft=draft.moves,
        must_confirm=draft.grave,
        locked_ms=table.ms_until(seat.locked_until),
        advice=advice if legal else (),
        hint=_hint(table, seat) if len(legal) > 1 and gives_hints(table) else "",
        lesson=lesson,
    )


def _follows_rematch(table: Table, seat: Seat | None) -> bool:
    """Following takes a seat, so it must not answer an invitation or pass over a block."""
    rematch_id = table.match.rematch_id
    if rematch_id is None or seat is None:
        return rematch_id is not None
    held = Seat.objects.filter(match=rematch_id, user=seat.user_id, invited=False)
    return not seat.resigned and held.exists()


def _hint(table: Table, seat: Seat) -> Literal["offered", "coming"]:
    return "coming" if awaits_hint(table, seat) else "offered"
