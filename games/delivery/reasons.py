"""Why a table ended or a seat was lost, in the same words on a page and in a notice."""

from django.utils.translation import gettext as _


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
