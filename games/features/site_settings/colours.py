"""The shades of an accent colour that can be read in the light theme and in the dark one."""

from colorsys import hls_to_rgb, rgb_to_hls
from typing import NamedTuple

# Tafel's own, as in base.css.
ACCENT = "#0f6b66"
# What WCAG asks of ordinary text.
LEAST_CONTRAST = 4.5
# In each theme, the plain background that is hardest to read on: `--wash` over a page or a panel.
LIGHT_GROUND, DARK_GROUND = "#eae5dc", "#35322e"
STEP = 0.005


class Shades(NamedTuple):
    accent: str
    on_accent: str
    accent_wash: str


def light_shades(colour: str) -> Shades:
    hue, lightness, saturation = rgb_to_hls(*_channels(colour))
    wash = _hex(hue, 0.91, min(saturation, 0.45))
    while _least_contrast(_hex(hue, lightness, saturation), wash, LIGHT_GROUND) < LEAST_CONTRAST:
        lightness -= STEP
    return Shades(_hex(hue, lightness, saturation), "#ffffff", wash)


def dark_shades(colour: str) -> Shades:
    hue, lightness, saturation = rgb_to_hls(*_channels(colour))
    # A full colour glares on a dark page, and a middling grey looks disabled.
    lightness, saturation = max(lightness, 0.6), min(saturation, 0.8)
    wash = _hex(hue, 0.165, min(saturation, 0.33))
    while _least_contrast(_hex(hue, lightness, saturation), wash, DARK_GROUND) < LEAST_CONTRAST:
        lightness += STEP
    return Shades(_hex(hue, lightness, saturation), _hex(hue, 0.08, saturation / 2), wash)


def stylesheet(colour: str) -> str:
    """base.css and dark.css each take their theme's shades from these properties."""
    themes = {"light": light_shades(colour), "dark": dark_shades(colour)}
    properties = (
        f"--{theme}-{name.replace('_', '-')}: {shade};"
        for theme, shades in themes.items()
        for name, shade in shades._asdict().items()
    )
    return f":root {{ {' '.join(properties)} }}\n"


def _least_contrast(colour: str, *grounds: str) -> float:
    ratios = [(_luminance(colour) + 0.05) / (_luminance(ground) + 0.05) for ground in grounds]
    return min(max(ratio, 1 / ratio) for ratio in ratios)


def _luminance(colour: str) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in _channels(colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _channels(colour: str) -> list[float]:
    return [part / 255 for part in bytes.fromhex(colour.removeprefix("#"))]


def _hex(hue: float, lightness: float, saturation: float) -> str:
    return "#" + bytes(round(255 * part) for part in hls_to_rgb(hue, lightness, saturation)).hex()
