"""A preview as a picture: the game's cover beside its free seats or its result."""

from functools import lru_cache
from io import BytesIO

from django.contrib.staticfiles import finders
from PIL import Image, ImageDraw, ImageOps

from games.features.previews.lettering import heading_font, shortened, width_of, writable, write
from games.features.previews.preview import Place, Preview

WIDTH, HEIGHT, COVER_WIDTH = 1200, 630, 560
LEFT, RIGHT = COVER_WIDTH + 56, WIDTH - 56
# The band between the game's name and the site's.
TOP, BOTTOM = 150, 530
PAPER, INK, MUTED, ACCENT = "#f7f2e8", "#26211c", "#63594d", "#0f6b66"
GOLD, WASH = "#f3cb45", "#e4ddd0"


@lru_cache(maxsize=32)
def picture_of(preview: Preview) -> bytes:
    picture = Image.new("RGB", (WIDTH, HEIGHT), PAPER)
    picture.paste(_cover(preview.package))
    draw = ImageDraw.Draw(picture)
    size = min(68, int(68 * (RIGHT - LEFT) / heading_font(68).getlength(preview.game)))
    draw.text((LEFT, 116), preview.game, INK, heading_font(size), anchor="ls")
    if preview.caption:
        size = min(46, int(46 * (RIGHT - LEFT) / width_of(preview.caption, 46)))
        write(draw, LEFT, 260, preview.caption, size, ACCENT)
    for number, taken in enumerate(preview.seats):
        step = min(104, (RIGHT - LEFT) // len(preview.seats))
        _seat(picture, LEFT + number * step, 310, step - 14, taken)
    step = min(84, (BOTTOM - TOP) // max(len(preview.places), 1))
    first = (TOP + BOTTOM - step * len(preview.places)) // 2
    for number, place in enumerate(preview.places):
        _place(picture, first + number * step, step - 12, place)
    with Image.open(str(finders.find("site/icon-192.png"))) as icon:
        small = icon.convert("RGBA").resize((48, 48), Image.Resampling.LANCZOS)
    picture.paste(small, (LEFT, 546), small)
    draw.text((LEFT + 62, 583), "Tafel", MUTED, heading_font(38), anchor="ls")
    file = BytesIO()
    picture.save(file, "JPEG", quality=88, subsampling=0)
    return file.getvalue()


def _cover(package: str) -> Image.Image:
    """Pillow can't read `cover.svg`, so a game may bring the same picture as a JPEG."""
    if path := finders.find(f"{package}/cover.jpg"):
        with Image.open(str(path)) as cover:
            return ImageOps.fit(cover, (COVER_WIDTH, HEIGHT))
    return Image.new("RGB", (COVER_WIDTH, HEIGHT), ACCENT)


def _seat(picture: Image.Image, x: int, y: int, size: int, taken: bool) -> None:
    _disc(picture, x, y, size, ACCENT)
    if taken:
        _disc(picture, x + size * 0.34, y + size * 0.18, size * 0.32, PAPER)
        _disc(picture, x + size * 0.2, y + size * 0.56, size * 0.6, PAPER)
    else:
        _disc(picture, x + 5, y + 5, size - 10, PAPER)
        left = x + (size - width_of("+", 56)) / 2
        write(ImageDraw.Draw(picture), left, y + size // 2 + 16, "+", 56, ACCENT)


def _place(picture: Image.Image, y: int, height: int, place: Place) -> None:
    draw, size = ImageDraw.Draw(picture), height * 2 // 3
    baseline, rank, score = y + height // 2 + size * 35 // 100, str(place.rank), str(place.score)
    _disc(picture, LEFT, y, height, GOLD if place.rank == 1 else WASH)
    write(draw, LEFT + (height - width_of(rank, size)) / 2, baseline, rank, size, INK)
    name_at, score_at = LEFT + height + 20, RIGHT - width_of(score, size)
    name = shortened(writable(place.name) or place.seat_name, size, score_at - name_at - 20)
    write(draw, name_at, baseline, name, size, INK)
    write(draw, score_at, baseline, score, size, ACCENT if place.rank == 1 else MUTED)


def _disc(picture: Image.Image, x: float, y: float, size: float, colour: str) -> None:
    """Pillow draws jagged edges, so the disc is drawn larger and then reduced."""
    side = 4 * round(size)
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).ellipse((0, 0, side - 1, side - 1), 255)
    picture.paste(colour, (round(x), round(y)), mask.reduce(4))
