import struct
import zlib
from io import BytesIO

import pytest
from django.core.exceptions import ValidationError
from PIL import ExifTags, Image, ImageDraw
from PIL.PngImagePlugin import PngInfo

from games.features.site_settings.logo import ICON_SIDES, INK, WHITE, icon_from, logo_from
from games.features.site_settings.look import ICONS
from tests.harness.pictures import BLUE, RED, halves, is_near, saved

LEFT, RIGHT, TOP, BOTTOM = (100, 256), (412, 256), (256, 100), (256, 412)
MIDDLE, CORNER = (256, 256), (2, 2)


def drawn(file):
    logo = Image.open(BytesIO(logo_from(file)))
    assert (logo.format, logo.mode, logo.size) == ("PNG", "RGB", (512, 512))
    return logo


def cut_out(colour):
    picture = Image.new("RGBA", (300, 200))
    ImageDraw.Draw(picture).ellipse((10, 10, 60, 60), colour)
    return picture


def png_that_claims(width, height):
    file = bytearray(saved(Image.new("1", (1, 1))).read())
    file[16:24] = struct.pack(">II", width, height)
    file[29:33] = struct.pack(">I", zlib.crc32(file[12:29]))
    return bytes(file)


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("RGB", "PNG"), ("RGBA", "PNG"), ("P", "GIF"), ("RGB", "WEBP"), ("CMYK", "JPEG")],
)
def test_the_colours_survive(mode, kind):
    logo = drawn(saved(halves().convert(mode, palette=Image.Palette.ADAPTIVE), kind))
    assert is_near(logo.getpixel(LEFT), RED)
    assert is_near(logo.getpixel(RIGHT), BLUE)


@pytest.mark.parametrize("kind", ["JPEG", "MPO"])
def test_a_phones_photo_is_upright_and_tells_nothing_of_where_it_was_taken(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Ida at home"
    more = {"save_all": True, "append_images": [halves()]} if kind == "MPO" else {}
    logo = drawn(saved(halves((1600, 1200)), kind, exif=exif, **more))
    assert is_near(logo.getpixel(TOP), RED)
    assert is_near(logo.getpixel(BOTTOM), BLUE)
    assert not logo.getexif()


def test_a_photo_with_a_tag_of_the_wrong_type_is_still_turned():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Ida"
    tags = (struct.pack(">H", tag) for tag in (ExifTags.Base.Artist, ExifTags.Base.XResolution))
    logo = drawn(saved(halves(), "JPEG", exif=exif.tobytes().replace(*tags)))
    assert is_near(logo.getpixel(TOP), RED)


def test_nothing_else_of_the_file_is_kept():
    notes = PngInfo()
    notes.add_text("Comment", "a remark")
    file = BytesIO(saved(halves((512, 512)), pnginfo=notes, icc_profile=b"odd").read() + b"a tail")
    assert logo_from(file) == logo_from(saved(halves((512, 512))))


def test_sixteen_bits_of_grey_stay_grey():
    assert is_near(drawn(saved(Image.new("I;16", (40, 40), 0x8000))).getpixel(MIDDLE), (128,) * 3)


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP"])
def test_an_animation_gives_its_first_frame(kind):
    first, second = (Image.new("RGB", (40, 40), colour) for colour in (RED, BLUE))
    logo = drawn(saved(first, kind, save_all=True, append_images=[second]))
    assert is_near(logo.getpixel(MIDDLE), RED)
    assert not logo.is_animated


@pytest.mark.parametrize(("colour", "ground"), [(INK, WHITE), (RED, WHITE), (WHITE, INK)])
@pytest.mark.parametrize("kind", ["PNG", "GIF"])
def test_a_cut_out_is_centred_on_a_ground_that_shows_it(colour, ground, kind):
    logo = drawn(saved(cut_out(colour), kind))
    assert is_near(logo.getpixel(LEFT), colour)
    assert is_near(logo.getpixel(RIGHT), colour)
    assert logo.getpixel(CORNER) == ground


def test_a_wide_drawing_is_shown_whole():
    picture = Image.new("RGB", (400, 100), BLUE)
    picture.paste(RED, (10, 20, 40, 80))
    logo = drawn(saved(picture))
    assert is_near(logo.getpixel((32, 256)), RED)
    assert logo.getpixel(CORNER) == BLUE


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (png_that_claims(5000, 4001), "too large"),
        (png_that_claims(10_000, 10_000), "too large"),
        (png_that_claims(60_000, 60_000), "too large"),
        (b'\xef\xbb\xbf<svg xmlns="http://www.w3.org/2000/svg"/>', "Export it as a PNG"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b"%PDF-1.7", "not a PNG, JPEG"),
        (saved(halves(), "TIFF").read(), "not a PNG, JPEG"),
        (saved(halves(), "JPEG").read()[:-300], "damaged or cut short"),
        (saved(halves()).read()[:-90], "damaged or cut short"),
        (saved(Image.new("RGBA", (9, 9))).read(), "wholly transparent"),
        (saved(Image.new("RGB", (3000, 1))).read(), "too narrow"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_refusal_gives_the_reason(content, reason):
    with pytest.raises(ValidationError, match=reason):
        logo_from(BytesIO(content))


def test_each_icon_has_its_size_and_only_a_phones_own_shapes_are_square():
    logo = logo_from(saved(halves()))
    icons = {kind: Image.open(BytesIO(icon_from(logo, kind))).convert("RGBA") for kind in ICONS}
    assert {kind: icon.width for kind, icon in icons.items()} == ICON_SIDES
    assert {kind for kind in ICONS if icons[kind].getpixel((0, 0))[3]} == {"apple", "maskable"}
