"""A `PlayerTable` as HTML. It is rendered without a request, so all of a viewer's tabs share it."""

from collections.abc import Hashable
from functools import lru_cache

import msgspec
from django.template import Context, Template, engines
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.matches.render.tables import PlayerTable

# About 20 MB when full, and enough for the pieces of some 300 busy tables.
PIECES_REMEMBERED = 8192

# JSON tells 1, 1.0 and True apart, and an unknown value, such as a SafeString, is encoded as its
# type. Walking the values in Python would take longer than the cache saves.
_encode_with_types = msgspec.json.Encoder(enc_hook=lambda value: [id(type(value))]).encode


def table_html(table: PlayerTable, pick: str = "") -> SafeString:
    """`pick` is what a page without scripts has selected."""
    public = table.public
    template = "table/waiting.html" if table.view is None else f"{public.game.package}/table.html"
    return fragment_html(template, table=table, public=public, you=table.you, pick=pick)


def menu_html(table: PlayerTable) -> SafeString:
    public, you = table.public, table.you
    playing = table.playing and not public.interruptions.held
    if public.settings.is_tutorial:
        return fragment_html("tutorials/menu.html", public=public)
    can_propose = (
        playing
        and public.settings.speed == "live"
        and not (public.interruptions.proposal or public.interruptions.adjourned)
    )
    others_clock = you is not None and bool(public.clocks.keys() - {None, you.position})
    others = tuple((seat.id, seat.name) for seat in public.seats if not seat.bot and seat != you)
    return piece_html(
        "table/menu.html",
        get_language(),
        match_id=public.id,
        begun=table.view is not None,
        playing=playing,
        rated=public.settings.rated,
        others=others if you or table.is_host else (),
        can_pause=can_propose and not public.interruptions.paused,
        can_finish_later=can_propose,
        is_race=public.settings.is_race,
        can_give_time=playing and others_clock and bool(public.settings.turn_seconds),
        chore_label=public.game.chore_label,
        delegates=you is not None and you.delegates,
        can_abort=public.interruptions.can_abort,
        resigning_ends_it=table.resigning_ends_it,
        secret_hash=public.secret_hash,
        secret=public.secret,
    )


def refusal_html(text: str) -> SafeString:
    return fragment_html("table/refusal.html", refusal=text)


def piece_html(template: str, language: str, /, **values: Hashable) -> SafeString:
    """Render a template that depends only on these values. It is cached, as few of them change."""
    return _cached_piece(template, language, hash(_encode_with_types(values)), **values)


@lru_cache(PIECES_REMEMBERED)
def _cached_piece(
    template: str, language: str, types_hash: int, /, **values: Hashable
) -> SafeString:
    """`types_hash` keeps apart values that are equal but render differently, such as 1 and True."""
    return fragment_html(template, language=language, **values)


def fragment_html(name: str, /, **values: object) -> SafeString:
    if "language" not in values:
        values["language"] = get_language()
    template: Template = engines["django"].engine.get_template(name)  # type: ignore[attr-defined]
    return template.render(Context(values, use_l10n=False, use_tz=False))
