"""The site's name, logo, colour and welcome, in the forms that pages, mail and pictures need."""

from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from django.templatetags.static import static
from django.urls import reverse

from games.features.site_settings.colours import ACCENT, light_shades

NAME = "Tafel"
# Tafel's own icons in `static/site/`, which a logo replaces.
ICONS = {
    "small": "icon.svg",
    "apple": "icon-180.png",
    "medium": "icon-192.png",
    "large": "icon-512.png",
    "maskable": "icon-maskable-512.png",
}
LONGEST_NAME_IN_LARGE_TYPE = 7


@dataclass(frozen=True)
class Look:
    """A field is empty where the admin has left it as it was."""

    own_name: str = ""
    logo: str = ""
    accent: str = ""
    welcome: str = ""

    @property
    def name(self) -> str:
        return self.own_name or NAME

    @property
    def has_long_name(self) -> bool:
        return len(self.name) > LONGEST_NAME_IN_LARGE_TYPE

    @property
    def version(self) -> int:
        return crc32(repr(self).encode())

    @cached_property
    def colour(self) -> str:
        """The accent on a light background, for mail and pictures."""
        return light_shades(self.accent).accent if self.accent else ACCENT

    @cached_property
    def stylesheet(self) -> str:
        return self.accent and reverse("accent", args=[self.accent.removeprefix("#")])

    @cached_property
    def icons(self) -> dict[str, str]:
        if self.logo:
            return {kind: reverse("logo", args=[self.logo, kind]) for kind in ICONS}
        return {kind: static(f"site/{file}") for kind, file in ICONS.items()}

    @cached_property
    def preview(self) -> str:
        if self.own_name or self.logo or self.accent:
            return f"{reverse('site-preview')}?v={self.version:x}"
        return static("site/preview.png")
