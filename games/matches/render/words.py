"""Durations, lists of names and reasons, worded in the active language."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from datetime import timedelta
from typing import Protocol

from msgspec import Struct

from games.engine.errors import WordedError
from games.engine.replay import Verdict
from games.matches.render.language import gettext as _
from games.matches.render.language import ngettext


class Named(Protocol):
    @property
    def name(self) -> str: ...


class Advice(Struct, frozen=True):
    """A move in words. `steps` lists those of a turn that has several."""

    title: str
    reason: str
    steps: str = ""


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


def names(people: Iterable[Named | str]) -> str:
    *others, last = [one if isinstance(one, str) else one.name for one in people] or [""]
    if not others:
        return last
    return _("%(others)s and %(last)s") % {"others": ", ".join(others), "last": last}


def exchange(
    label: str, pieces: Iterable[str], usual: Iterable[str], name_of: Callable[[str], str]
) -> str:
    """Say which pieces, such as a die's faces, have come in and which have gone."""
    own, standard = Counter(pieces), Counter(usual)
    new, old = (
        names(name_of(piece) + (f" (×{n})" if n > 1 else "") for piece, n in counts.items())
        for counts in (own - standard, standard - own)
    )
    sentences = {
        (True, True): _("%(label)s: %(new)s instead of %(old)s."),
        (True, False): _("%(label)s: also %(new)s."),
        (False, True): _("%(label)s: without %(old)s."),
        (False, False): _("%(label)s: in another order."),
    }
    return sentences[bool(new), bool(old)] % {"label": label, "new": new, "old": old}


def number_duplicates(names: Iterable[str]) -> Iterator[str]:
    """The second Ann is "Ann (2)"."""
    namesakes: dict[str, int] = {}
    for name in names:
        number = namesakes[name.casefold()] = namesakes.get(name.casefold(), 0) + 1
        yield name if number == 1 else f"{name} ({number})"


def fault_in_words(fault: WordedError | Verdict) -> str:
    values = {
        name: fault_in_words(value) if isinstance(value, WordedError) else value
        for name, value in fault.values.items()
    }
    return _(fault.template) % values if fault.template else ""


def why_closed(ended_by: str) -> str:
    reasons = {
        "host": _("Its host closed it."),
        "leaving": _("Its host can no longer take part."),
        "staff": _("A moderator closed it."),
        "expiry": _("It waited too long for its match to begin."),
    }
    return reasons.get(ended_by, _("Its match never began."))


def why_aborted(ended_by: str, name: str) -> str:
    if ended_by == "staff":
        return _("A moderator aborted the match.")
    if name:
        return _("%(name)s aborted the match.") % {"name": name}
    return _("The match was aborted.")


def missed_turns(count: int) -> str:
    warnings = {
        1: _("The stand-in took your last turn. Missing three in a row resigns the match."),
        2: _("The stand-in took your last two turns. If you miss the next, you are resigned."),
    }
    return warnings.get(count, _("You missed three turns in a row, which resigned you."))
