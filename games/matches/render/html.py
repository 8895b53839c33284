"""Frames as HTML. A fragment is made without a request, so one serves all of a viewer's tabs."""

from collections.abc import Hashable
from functools import lru_cache

import msgspec
from django.template import Context, Template, engines
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.matches.render.tables import Frame

# About 20 MB when full, and enough for the pieces of some 300 busy tables.
PIECES_REMEMBERED = 8192

# JSON spells 1, 1.0 and True apart, and anything that it doesn't know, such as a SafeString, is
# spelled as its type. Walking the values in Python would take longer than the cache saves.
_spell = msgspec.json.Encoder(enc_hook=lambda value: [id(type(value))]).encode


def table_html(frame: Frame, pick: str = "") -> SafeString:
    """`pick` is what a page without scripts has selected."""
    scene = frame.scene
    template = "table/waiting.html" if frame.view is None else f"{scene.game.package}/table.html"
    return fragment_html(template, frame=frame, scene=scene, you=frame.you, pick=pick)


def menu_html(frame: Frame) -> SafeString:
    scene, you = frame.scene, frame.you
    playing = frame.playing and not scene.interruptions.held
    if scene.settings.guided:
        return fragment_html("tutorials/menu.html", scene=scene)
    can_propose = (
        playing
        and scene.settings.speed == "live"
        and not (scene.interruptions.proposal or scene.interruptions.adjourned)
    )
    others_clock = you is not None and bool(scene.clocks.keys() - {None, you.position})
    return piece_html(
        "table/menu.html",
        get_language(),
        match_id=scene.id,
        begun=frame.view is not None,
        playing=playing,
        rated=scene.settings.rated,
        others=tuple((c.id, c.name) for c in scene.chairs if not c.bot and c != you)
        if you or frame.is_host
        else (),
        can_pause=can_propose and not scene.interruptions.paused,
        can_finish_later=can_propose,
        is_race=scene.settings.is_race,
        can_give_time=playing and others_clock and bool(scene.settings.turn_seconds),
        chore_label=scene.game.chore_label,
        delegates=you is not None and you.delegates,
        can_abort=scene.interruptions.can_abort,
        resigning_ends_it=frame.resigning_ends_it,
        secret_hash=scene.secret_hash,
        secret=scene.secret,
    )


def refusal_html(text: str) -> SafeString:
    return fragment_html("table/refusal.html", refusal=text)


def piece_html(template: str, language: str, /, **values: Hashable) -> SafeString:
    """A template that depends on these values alone. Most of a table is as it was a move ago."""
    return _remembered(template, language, hash(_spell(values)), **values)


@lru_cache(PIECES_REMEMBERED)
def _remembered(template: str, language: str, spelling: int, /, **values: Hashable) -> SafeString:
    """`spelling` parts values that are equal but render differently, however deep they lie."""
    return fragment_html(template, language=language, **values)


def fragment_html(name: str, /, **values: object) -> SafeString:
    if "language" not in values:
        values["language"] = get_language()
    template: Template = engines["django"].engine.get_template(name)  # type: ignore[attr-defined]
    return template.render(Context(values, use_l10n=False, use_tz=False))
