"""Pictures as people upload them."""

from io import BytesIO

from PIL import Image

RED, BLUE = (200, 30, 30), (30, 30, 200)


def halves(size=(120, 120)):
    """Red on the left and blue on the right."""
    picture = Image.new("RGB", size, RED)
    picture.paste(BLUE, (size[0] // 2, 0, *size))
    return picture


def saved(picture, kind="PNG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    file.seek(0)
    file.name = f"logo.{kind.lower()}"
    return file


def is_near(pixel, colour):
    return all(abs(one - other) < 12 for one, other in zip(pixel[:3], colour, strict=True))
