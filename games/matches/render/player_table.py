"""Cutting a table down to what one viewer may see."""

from django.utils import translation

from games.matches import hooks
from games.matches.play.draft import Draft, draft_of
from games.matches.render.public_table import scene_of
from games.matches.render.tables import Frame, Frames, Scene
from games.matches.setup.rated import only_watches
from games.matches.store.loaded_match import Table, too_few_to_play


def frame_for(table: Table, user_id: int | None, medium: str = "html") -> Frame:
    return _frame(table, scene_of(table), user_id, medium)


def wanted_frames(table: Table) -> Frames:
    scenes: dict[str, Scene] = {}
    frames: Frames = {}
    for user_id, medium, language in table.audience:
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
        was_removed = seat is None and user_id in match.removed_user_ids
        deputy = table.stands_in_for_host(user_id)
        return Frame(scene, you, is_host, was_removed=was_removed, stands_in_for_host=deputy)
    if not match.is_over and only_watches(table, medium):
        seat = you = None
    is_last = too_few_to_play([other for other in table.staying if other is not seat])
    if seat is None or not table.lets_move(seat):
        view = game.view(table.state, seat.position if seat else None)
        frame = Frame(scene, you, is_host, view, resigning_ends_it=is_last)
    else:
        # Drafts belong to the web page.
        plain = Draft(table.state, (), table.prompt(seat.position))
        draft = draft_of(table, seat) if medium == "html" else plain
        view = game.view(draft.state, seat.position)
        frame = Frame(
            scene,
            you,
            is_host,
            view,
            legal=[] if draft.grave else game.legal(view),
            prompt=draft.prompt,
            draft=draft.moves,
            must_confirm=draft.grave,
            locked_ms=table.ms_until(seat.locked_until),
            resigning_ends_it=is_last,
        )
    for hook in hooks.viewer_extras:
        frame = hook(table, seat, medium, frame)
    return frame
