"""What a person can choose on the settings page."""

import zoneinfo
from functools import cache

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

PREFERENCES = ["theme", "sound", "confirms_moves", "history_visible_to", "time_zone", "language"]


class Theme(models.TextChoices):
    AUTO = "auto", _("Automatic")
    LIGHT = "light", _("Light")
    DARK = "dark", _("Dark")


class Audience(models.TextChoices):
    EVERYONE = "everyone", _("Everyone")
    OPPONENTS = "opponents", _("Opponents")
    NOBODY = "nobody", _("Only me")


def languages() -> list[tuple[str, str]]:
    return list(settings.LANGUAGES)


@cache
def time_zones() -> dict[str, str]:
    names = sorted(name for name in zoneinfo.available_timezones() if "/" in name)
    return {name: name.replace("_", " ") for name in ["UTC", *names]}


def zone_named(name: str) -> zoneinfo.ZoneInfo:
    """The site's own zone, if the name is blank or unknown."""
    return zoneinfo.ZoneInfo(name if name in time_zones() else settings.TIME_ZONE)
