"""Contrast is worked out here from the stylesheets, as a browser would get them."""

import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import ImageColor

from games.features.site_settings.colours import ACCENT, light_shades, stylesheet

THEMES = {
    name: Path(finders.find(f"site/{name}.css")).read_text().split(":root")[1]
    for name in ("base", "dark")
}


def tokens(theme, colour):
    own = dict(re.findall(r"(--[\w-]+): (#\w+);", stylesheet(colour)))
    css = re.sub(r"var\((--[\w-]+), #\w+\)", lambda found: own[found[1]], THEMES[theme])
    return {
        name: ImageColor.getrgb(value) for name, value in re.findall(r"--([\w-]+): (#\w+);", css)
    }


def contrast(*pair):
    def luminance(colour):
        linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
        return sum(
            part * weight for part, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True)
        )

    darker, lighter = sorted(map(luminance, pair))
    return (lighter + 0.05) / (darker + 0.05)


def over(ground, wash):
    return [round(g + (w - g) * wash[3] / 255) for g, w in zip(ground, wash[:3], strict=True)]


@pytest.mark.parametrize("theme", THEMES)
@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.binary(min_size=3, max_size=3).map(lambda rgb: f"#{rgb.hex()}"))
@example("#ffffff")
@example("#000000")
@example("#ffff00")
@example("#0000ff")
@example("#777777")
def test_any_colour_can_be_read(theme, colour):
    shade = tokens(theme, colour)
    plain = [shade["paper"], shade["panel"]]
    for ground in [*plain, *(over(one, shade["wash"]) for one in plain), shade["accent-wash"]]:
        assert contrast(shade["accent"], ground) >= 4.5
    assert contrast(shade["on-accent"], shade["accent"]) >= 4.5
    for text in ("ink", "muted", "danger"):
        assert contrast(shade[text], shade["accent-wash"]) >= 4.5


@pytest.mark.parametrize("colour", ["#a01830", "#1a3e8c", ACCENT])
def test_a_colour_that_can_be_read_stays_as_it_is(colour):
    assert light_shades(colour).accent == colour
