"""Previews as pictures: a game's cover beside its free seats or its result, or the site's own."""

from functools import lru_cache
from io import BytesIO

from django.contrib.staticfiles import finders
from PIL import Image, ImageDraw, ImageOps

from games.catalog import current_games
from games.features.previews.lettering import heading_font, shortened, width_of, writable, write
from games.features.previews.preview import Place, Preview
from games.features.site_settings.look import Look
from games.features.site_settings.views import icon

WIDTH, HEIGHT, COVER_WIDTH = 1200, 630, 560
LEFT, RIGHT = COVER_WIDTH + 56, WIDTH - 56
# The band between the game's name and the site's.
TOP, BOTTOM = 150, 530
PAPER, INK, MUTED = "#f7f2e8", "#26211c", "#63594d"
GOLD, WASH = "#f3cb45", "#e4ddd0"


@lru_cache(maxsize=32)
def picture_of(preview: Preview, look: Look) -> bytes:
    picture = Image.new("RGB", (WIDTH, HEIGHT), PAPER)
    picture.paste(_cover(preview.package, (COVER_WIDTH, HEIGHT), look.colour))
    draw = ImageDraw.Draw(picture)
    size = min(68, int(68 * (RIGHT - LEFT) / heading_font(68).getlength(preview.game)))
    draw.text((LEFT, 116), preview.game, INK, heading_font(size), anchor="ls")
    if preview.caption:
        size = min(46, int(46 * (RIGHT - LEFT) / width_of(preview.caption, 46)))
        write(draw, LEFT, 260, preview.caption, size, look.colour)
    for number, taken in enumerate(preview.seats):
        step = min(104, (RIGHT - LEFT) // len(preview.seats))
        _seat(picture, LEFT + number * step, 310, step - 14, taken, look.colour)
    step = min(84, (BOTTOM - TOP) // max(len(preview.places), 1))
    first = (TOP + BOTTOM - step * len(preview.places)) // 2
    for number, place in enumerate(preview.places):
        _place(picture, first + number * step, step - 12, place, look.colour)
    sign = _sign(look, 48, RIGHT - LEFT, MUTED)
    picture.paste(sign, (LEFT, 546))
    return _jpeg(picture)


@lru_cache(maxsize=1)
def site_picture(look: Look) -> bytes:
    picture, gap = Image.new("RGB", (WIDTH, HEIGHT), PAPER), 24
    picture.paste(look.colour, (0, 450, WIDTH, HEIGHT))
    sign = _sign(look, 136, WIDTH - 4 * gap, INK)
    picture.paste(sign, ((WIDTH - sign.width) // 2, 64))
    games = current_games().values()
    step = (WIDTH - gap) // len(games)
    for number, game in enumerate(games):
        cover = _cover(game.package, (step - gap - 16, 300), look.colour)
        picture.paste(ImageOps.expand(cover, 8, "white"), (gap + number * step, 264))
    return _jpeg(picture)


def _sign(look: Look, height: int, most_width: int, colour: str) -> Image.Image:
    """The logo and the name. A name in letters that the fonts lack is left out."""
    name, left, size = writable(look.name), height * 13 // 10, height * 4 // 5
    is_heading = all(ord(letter) < 256 for letter in name)
    width = heading_font(size).getlength(name) if is_heading else width_of(name, size)
    scale = min(1, (most_width - left) / (width + 1))
    size = int(size * scale)
    sign = Image.new("RGB", (left + int(width * scale) + 4 if name else height, height), PAPER)
    file = BytesIO(icon(look.logo, "medium")) if look.logo else finders.find("site/icon-192.png")
    with Image.open(file) as whole:  # type: ignore[arg-type]
        logo = whole.convert("RGBA").resize((height, height), Image.Resampling.LANCZOS)
    sign.paste(logo, mask=logo)
    draw, baseline = ImageDraw.Draw(sign), height // 2 + size * 35 // 100
    if is_heading:
        draw.text((left, baseline), name, colour, heading_font(size), anchor="ls")
    else:
        write(draw, left, baseline, name, size, colour)
    return sign


def _jpeg(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "JPEG", quality=88, subsampling=0)
    return file.getvalue()


def _cover(package: str, size: tuple[int, int], accent: str) -> Image.Image:
    """Pillow can't read `cover.svg`, so a game may bring the same picture as a JPEG."""
    if path := finders.find(f"{package}/cover.jpg"):
        with Image.open(str(path)) as cover:
            return ImageOps.fit(cover, size)
    return Image.new("RGB", size, accent)


def _seat(picture: Image.Image, x: int, y: int, size: int, taken: bool, accent: str) -> None:
    _disc(picture, x, y, size, accent)
    if taken:
        _disc(picture, x + size * 0.34, y + size * 0.18, size * 0.32, PAPER)
        _disc(picture, x + size * 0.2, y + size * 0.56, size * 0.6, PAPER)
    else:
        _disc(picture, x + 5, y + 5, size - 10, PAPER)
        left = x + (size - width_of("+", 56)) / 2
        write(ImageDraw.Draw(picture), left, y + size // 2 + 16, "+", 56, accent)


def _place(picture: Image.Image, y: int, height: int, place: Place, accent: str) -> None:
    draw, size = ImageDraw.Draw(picture), height * 2 // 3
    baseline, rank, score = y + height // 2 + size * 35 // 100, str(place.rank), str(place.score)
    _disc(picture, LEFT, y, height, GOLD if place.rank == 1 else WASH)
    write(draw, LEFT + (height - width_of(rank, size)) / 2, baseline, rank, size, INK)
    name_at, score_at = LEFT + height + 20, RIGHT - width_of(score, size)
    name = shortened(writable(place.name) or place.seat_name, size, score_at - name_at - 20)
    write(draw, name_at, baseline, name, size, INK)
    write(draw, score_at, baseline, score, size, accent if place.rank == 1 else MUTED)


def _disc(picture: Image.Image, x: float, y: float, size: float, colour: str) -> None:
    """Pillow draws jagged edges, so the disc is drawn larger and then reduced."""
    side = 4 * round(size)
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).ellipse((0, 0, side - 1, side - 1), 255)
    picture.paste(colour, (round(x), round(y)), mask.reduce(4))
