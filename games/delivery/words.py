"""Times, names and faults in the active language, for pages, forms and notices alike."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import timedelta

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec import Struct

from games.delivery.frame import Chair
from games.delivery.results import Rival
from games.engine.errors import WordedError
from games.engine.verdict import Verdict


def duration(seconds: int) -> str:
    if seconds % 86400 == 0:
        return ngettext("%d day", "%d days", seconds // 86400) % (seconds // 86400)
    if seconds % 3600 == 0:
        return _("%d h") % (seconds // 3600)
    return _("%d min") % (seconds // 60) if seconds % 60 == 0 else _("%d s") % seconds


def on_clock(left: timedelta) -> str:
    minutes, seconds = divmod(math.ceil(left.total_seconds()), 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    if days:
        return _("%(days)dd %(hours)dh") % {"days": days, "hours": hours}
    if hours:
        return _("%(hours)dh %(minutes)dm") % {"hours": hours, "minutes": minutes}
    return f"{minutes}:{seconds:02}"


def roughly(span: timedelta) -> str:
    seconds = span.total_seconds()
    unit = next((unit for unit in (86400, 3600, 60) if seconds >= 1.5 * unit), 1)
    return duration(max(round(seconds / unit), 1) * unit)


def names(people: Iterable[Chair | Rival | str]) -> str:
    *others, last = [one if isinstance(one, str) else one.name for one in people] or [""]
    return (
        _("%(others)s and %(last)s") % {"others": ", ".join(others), "last": last}
        if others
        else last
    )


def told_apart(names: Iterable[str]) -> Iterator[str]:
    """The second Ann is "Ann (2)"."""
    namesakes = Counter[str]()
    for name in names:
        namesakes[name.casefold()] += 1
        number = namesakes[name.casefold()]
        yield name if number == 1 else f"{name} ({number})"


def fault_in_words(fault: WordedError | Verdict) -> str:
    return _(fault.template) % fault.values if fault.template else ""


class Advice(Struct, frozen=True):
    """A move in words. `steps` lists those of a turn that has several."""

    title: str
    reason: str
    steps: str = ""
