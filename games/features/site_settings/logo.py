"""Drawing an uploaded picture again as a square logo, and cutting the site's icons from that."""

import struct
from contextlib import suppress
from io import BytesIO
from typing import IO

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from PIL import Image, ImageDraw, ImageOps, ImageStat, UnidentifiedImageError

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
# A JPEG is decoded at a fraction of its size. Any other picture takes 4 bytes a pixel.
MOST_JPEG_MEGAPIXELS, MOST_MEGAPIXELS = 65, 20
SIDE = 512
ICON_SIDES = {"small": 64, "apple": 180, "medium": 192, "large": SIDE, "maskable": SIDE}
# Phones cut these to a shape of their own.
SQUARE_ICONS = {"apple", "maskable"}
WHITE, INK = (255, 255, 255), (38, 33, 28)
DAMAGE = (OSError, ValueError, SyntaxError, EOFError, struct.error)


def logo_from(file: IO[bytes]) -> bytes:
    """An opaque square PNG, which shows in both themes and keeps nothing else of the file."""
    picture = _decoded(file)
    if picture.getchannel("A").getextrema()[0] == 0:
        square = _on_a_tile(picture)
    elif ground := _plain_ground(flat := _flattened(picture, WHITE)):
        square = ImageOps.pad(flat, (SIDE, SIDE), Image.Resampling.LANCZOS, ground)
    else:
        square = ImageOps.fit(flat, (SIDE, SIDE), Image.Resampling.LANCZOS)
    return _png(square)


def icon_from(logo: bytes, kind: str) -> bytes:
    with Image.open(BytesIO(logo)) as stored:
        square = stored.convert("RGB")
    if kind == "maskable":
        # Android may cut away all but a circle in the middle.
        square = ImageOps.expand(square, SIDE // 5, square.getpixel((0, 0)))  # type: ignore[arg-type]
    icon = square.resize((ICON_SIDES[kind],) * 2, Image.Resampling.LANCZOS)
    if kind not in SQUARE_ICONS:
        mask = Image.new("L", (4 * icon.width,) * 2)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), mask.width // 5, 255)
        icon.putalpha(mask.reduce(4))
    return _png(icon)


def _decoded(file: IO[bytes]) -> Image.Image:
    """The first frame, upright, in RGBA and no larger than is needed."""
    try:
        with Image.open(file, formats=FORMATS) as opened:
            most = MOST_JPEG_MEGAPIXELS if opened.format in {"JPEG", "MPO"} else MOST_MEGAPIXELS
            if opened.width * opened.height > most * 10**6:
                raise Image.DecompressionBombError
            opened.draft(None, (SIDE, SIDE))
            opened.load()
            # Having turned the picture, Pillow writes its EXIF again, and fails on an odd tag.
            with suppress(TypeError, struct.error):
                ImageOps.exif_transpose(opened, in_place=True)
            picture = opened.copy()
    except Image.DecompressionBombError:
        text = _("That picture is too large. A JPEG can have %(jpeg)d megapixels, and others %(other)d.")  # noqa: E501  # fmt: skip
        limits = {"jpeg": MOST_JPEG_MEGAPIXELS, "other": MOST_MEGAPIXELS}
        raise ValidationError(text % limits) from None
    except UnidentifiedImageError:
        raise ValidationError(_why_unknown(file)) from None
    except DAMAGE:
        raise ValidationError(_("That picture is damaged or cut short.")) from None
    if picture.mode == "I;16":
        # Converting would clip all but the darkest greys to white.
        picture = picture.point(lambda grey: grey / 257)
    picture = picture.convert("RGBA")
    picture.thumbnail((4 * SIDE, 4 * SIDE))
    if max(picture.size) > 20 * min(picture.size):
        raise ValidationError(_("That picture is too narrow for a logo."))
    return picture


def _why_unknown(file: IO[bytes]) -> str:
    file.seek(0)
    start = file.read(1024)
    if start[4:8] == b"ftyp":
        return _("HEIC and AVIF can’t be used. Save the picture as a JPEG, or take a screenshot.")
    if b"<svg" in start or b"<?xml" in start:
        return _("An SVG can’t be used, because it can hold scripts. Export it as a PNG.")
    return _("That file is not a PNG, JPEG, WebP or GIF picture.")


def _on_a_tile(picture: Image.Image) -> Image.Image:
    """A cut-out goes on white, unless it is nearly white itself."""
    if (box := picture.getbbox()) is None:
        raise ValidationError(_("That picture is wholly transparent."))
    drawing = picture.crop(box)
    brightness = ImageStat.Stat(drawing.convert("L"), drawing.getchannel("A")).mean[0]
    ground, margin = INK if brightness > 215 else WHITE, SIDE // 12
    square = Image.new("RGBA", (max(drawing.size),) * 2)
    square.paste(
        drawing, ((square.width - drawing.width) // 2, (square.height - drawing.height) // 2)
    )
    inner = _flattened(square, ground).resize((SIDE - 2 * margin,) * 2, Image.Resampling.LANCZOS)
    return ImageOps.expand(inner, margin, ground)


def _plain_ground(picture: Image.Image) -> tuple[int, ...] | None:
    """A drawing on one colour is shown whole, where a photo is cut to a square."""
    corners = Image.new("RGB", (4, 1))
    for number, corner in enumerate([(0, 0), (-1, 0), (0, -1), (-1, -1)]):
        corners.putpixel((number, 0), picture.getpixel(corner))  # type: ignore[arg-type]
    spread = ImageStat.Stat(corners)
    return tuple(spread.median) if max(spread.stddev) < 4 else None


def _flattened(picture: Image.Image, ground: tuple[int, int, int]) -> Image.Image:
    flat = Image.new("RGB", picture.size, ground)
    flat.paste(picture, mask=picture)
    return flat


def _png(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
