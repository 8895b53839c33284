"""Jinja2 macros that are rendered once for the same values, and sent only when they change.

A template calls `region(macro, *values)` for an element that a push may replace by itself, and
`piece(macro, *values)` for any other HTML that is worth remembering. Such a macro must depend on
nothing but its values, which are hashable, and the language.

The HTML around a region holds only a placeholder for it. So a change deep inside a table sends that
one element, and a change to an outer element doesn't send what it contains. If only the attributes
of an inner region change, only those are sent.
"""

import re
from collections.abc import Callable, Hashable
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import Any, NamedTuple

from django.template import engines
from markupsafe import Markup

from games.matches.render.language import active_language

# Together about 15 MB when full, and enough for some 300 busy tables.
REGIONS_REMEMBERED, PIECES_REMEMBERED = 8192, 4096
START = re.compile(r'<(\w+)\s[^>]*?(?<=\s)id="([\w-]+)"')
PLACEHOLDER = re.compile(r'<(\w+) id="[\w-]+" data-kept></\1>')

Macro = Callable[..., str]


class Region(NamedTuple):
    """One element. It is a plain tuple, since it may reach a socket through Redis."""

    html: str
    inner: "Regions"


# By placeholder. Sockets and caches share these, so none may be changed once it is rendered.
Regions = dict[str, Region]

# The language, and the regions that the macro which is running has asked for so far.
_rendering: ContextVar[tuple[str, Regions]] = ContextVar("rendering")


@cache
def macros(template: str) -> Any:
    return engines["jinja2"].env.get_template(template).module  # type: ignore[attr-defined]


def render(macro: Macro, *values: object) -> Region:
    """Run a macro in the active language, remembering only the regions and pieces inside it."""
    return _render(active_language(), macro, values)


def render_once(macro: Macro, *values: Hashable) -> Region:
    return _remembered_piece(active_language(), macro, *values)


def region(macro: Macro, *values: Hashable) -> str:
    language, inner = _rendering.get()
    placeholder, inner[placeholder] = _remembered_region(language, macro, *values)
    return placeholder


def fresh_region(macro: Macro, *values: object) -> str:
    """A region that is rendered each time, since its values can't be remembered."""
    language, inner = _rendering.get()
    placeholder, inner[placeholder] = _region(language, macro, values)
    return placeholder


def piece(macro: Macro, *values: Hashable) -> str:
    language, inner = _rendering.get()
    html, regions = _remembered_piece(language, macro, *values)
    inner.update(regions)
    return html


def whole_html(region: Region) -> str:
    html, inner = region
    return PLACEHOLDER.sub(lambda found: whole_html(inner[found[0]]), html) if inner else html


def push_html(regions: Regions, shown: Regions) -> str:
    """One out-of-band swap, which `morphing.js` takes apart."""
    return f'<div hx-swap-oob="regions:#table">{"".join(changes(regions, shown))}</div>'


def changes(regions: Regions, shown: Regions, *, nested: bool = False) -> list[str]:
    """What turns a page that has `shown` into one that has `regions`, outer elements first.

    An outermost element is sent with its content, so that each push states the prompt.
    """
    found = []
    for placeholder, region in regions.items():
        before = shown.get(placeholder)
        if before is None:
            found.append(whole_html(region))
        elif region is not before:
            (html, inner), (html_before, inner_before) = region, before
            if html != html_before:
                found.append(_without_same_content(html, html_before) if nested else html)
            if inner:
                found += changes(inner, inner_before, nested=True)
    return found


def as_swap(html: str) -> str:
    """Mark an element for htmx to morph into the one that has its id."""
    return str.replace(html, " ", ' hx-swap-oob="morph" ', 1)


def _without_same_content(html: str, before: str) -> str:
    # Escaping leaves no ">" in an attribute.
    start_tag, _, content = str.partition(html, ">")
    if not content or content != str.partition(before, ">")[2]:
        return html
    return f"{start_tag} data-same>{content[content.rindex('</') :]}"


def _region(language: str, macro: Macro, values: tuple[object, ...]) -> tuple[Markup, Region]:
    rendered = _render(language, macro, values)
    if not (start := START.match(rendered.html)):
        raise ValueError(f"A region is one element with an id, which {macro} doesn't give.")
    return _placeholder(start[1], start[2]), rendered


# Tables use the same few ids, and can share these.
@lru_cache(2048)
def _placeholder(tag: str, element_id: str) -> Markup:
    return Markup(f'<{tag} id="{element_id}" data-kept></{tag}>')


def _render(language: str, macro: Macro, values: tuple[object, ...]) -> Region:
    inner: Regions = {}
    outer = _rendering.set((language, inner))
    try:
        return Region(str.strip(macro(*values)), inner)
    finally:
        _rendering.reset(outer)


# `typed` keeps apart values that are equal but read differently, such as 1 and True.
@lru_cache(REGIONS_REMEMBERED, typed=True)
def _remembered_region(language: str, macro: Macro, *values: Hashable) -> tuple[Markup, Region]:
    return _region(language, macro, values)


@lru_cache(PIECES_REMEMBERED, typed=True)
def _remembered_piece(language: str, macro: Macro, *values: Hashable) -> Region:
    html, inner = _render(language, macro, values)
    return Region(Markup(html), inner)
