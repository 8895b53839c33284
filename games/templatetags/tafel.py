"""Tags and filters for every page."""

from functools import cache

import segno
from django import template
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.catalog import bots, find_game
from games.engine.game import AnyGame
from games.engine.options import Options
from games.http.bundles import bundle_url
from games.matches.render.html import macro_html
from games.matches.render.pointer import tap_or_click
from games.matches.render.words import (
    duration,
    missed_turns,
    names,
    on_clock,
    roughly,
    why_aborted,
    why_closed,
)

register = template.Library()
register.simple_tag(macro_html, name="jinja")
register.filter(tap_or_click)
for words in (duration, missed_turns, names, on_clock, roughly, why_aborted, why_closed):
    register.filter(words.__name__, words)


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    sprite = bundle_url("vendor/lucide/icons.svg")
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name
    )


@register.simple_tag
@cache
def portrait(name: str) -> SafeString:
    """It has no text, since it always stands beside a name. As a bundle, it comes compressed."""
    address = bundle_url(f"portraits/{name}.svg")
    return format_html('<img class="face" src="{}" alt="" width="64" height="64">', address)


@register.simple_tag
def asset(game: AnyGame, name: str) -> str:
    return static(f"{game.package}/{name}")


@register.filter
def file_of(game: AnyGame, name: str) -> str:
    return f"{game.package}/{name}"


@register.simple_tag
def absolute(request: HttpRequest, path: str) -> str:
    return request.build_absolute_uri(path)


@register.simple_tag
def qr_code(address: str, title: str = "") -> SafeString:
    code = segno.make_qr(address, error="m")
    title = title or _("QR code of this table’s link")
    return SafeString(
        code.svg_inline(omitsize=True, light="#fff", border=3, svgclass="qr", title=title)
    )


@register.filter
def level_name(level: str) -> str:
    labels = {
        "random": _("Random"),
        "easy": _("Easy"),
        "normal": _("Normal"),
        "strong": _("Strong"),
    }
    return labels[level]


@register.filter
def bot_levels(game: AnyGame, options: Options) -> tuple[str, ...]:
    """The levels that a waiting room offers. The random bot is on the table's settings page."""
    return bots.ladder(game, options)


@register.filter
def same_as(one: object, other: object) -> bool:
    return one == other


@register.filter
def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "±0"


@register.filter
def game_named(slug: str) -> AnyGame:
    return find_game(slug)


@register.filter
def speed_name(speed: str) -> str:
    return _("Live") if speed == "live" else _("Over days")
