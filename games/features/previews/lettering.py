"""Writing on a picture in the site's font, which comes as two files and has only Latin letters."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby

from django.contrib.staticfiles import finders
from PIL import ImageFont
from PIL.ImageDraw import ImageDraw

TEXT_FILES = ("nunito-latin-wght-normal.woff2", "nunito-latin-ext-wght-normal.woff2")
WEIGHT = 800
NO_CHARACTER = "\uffff"


def write(draw: ImageDraw, x: float, baseline: int, text: str, size: int, colour: str) -> None:
    for font, run in _runs(text, size):
        draw.text((x, baseline), run, colour, font, anchor="ls")
        x += font.getlength(run)


def width_of(text: str, size: int) -> float:
    return sum(font.getlength(run) for font, run in _runs(text, size))


def shortened(text: str, size: int, width: float) -> str:
    while len(text) > 1 and width_of(text, size) > width:
        text = text.removesuffix("…")[:-1] + "…"
    return text


def writable(name: str) -> str:
    """The name without the accents and symbols that the font lacks. Empty if it lacks a letter."""
    plain = "".join(c if _file_for(c) else unicodedata.normalize("NFKD", c)[0] for c in name)
    if any(c.isalnum() and not _file_for(c) for c in plain):
        return ""
    return " ".join("".join(filter(_file_for, plain)).split())


@cache
def heading_font(size: int) -> ImageFont.FreeTypeFont:
    return _font("fraunces/fraunces-latin-600-normal.woff2", size)


def _runs(text: str, size: int) -> list[tuple[ImageFont.FreeTypeFont, str]]:
    return [(_text_font(f, size), "".join(run)) for f, run in groupby(text, _file_for) if f]


@lru_cache(maxsize=1024)
def _file_for(character: str) -> str | None:
    """A font draws the same box for every character that it lacks."""
    for file in TEXT_FILES:
        font = _text_font(file, 20)
        if bytes(font.getmask(character)) != bytes(font.getmask(NO_CHARACTER)):
            return file
    return None


@cache
def _text_font(file: str, size: int) -> ImageFont.FreeTypeFont:
    font = _font(f"nunito/{file}", size)
    font.set_variation_by_axes([WEIGHT])
    return font


def _font(path: str, size: int) -> ImageFont.FreeTypeFont:
    file = str(finders.find(f"vendor/{path}"))
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
