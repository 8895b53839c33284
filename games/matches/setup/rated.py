"""Whether a match is rated."""

from django.utils.translation import gettext_noop

from games.matches.models import Absence
from games.matches.store.loaded_match import LoadedMatch


def unrated_because(loaded: LoadedMatch) -> str:
    """Why the match would not be rated if it began now, or nothing if it would."""
    match, seats = loaded.match, loaded.seats
    reasons = {
        gettext_noop("Unrated"): not match.wants_rating,
        gettext_noop("Unrated: not the site’s numbers"): match.has_other_numbers,
        gettext_noop("Unrated: players share a device"): loaded.has_companions,
        gettext_noop("Unrated: a bot is playing"): any(seat.bot for seat in seats),
        gettext_noop("Unrated: a program is playing"): any(seat.is_program for seat in seats),
        gettext_noop("Unrated: a guest is playing"): any(seat.is_guest for seat in seats),
        gettext_noop("Unrated: with hints"): match.highlights_playable
        or any(seat.highlights_playable for seat in seats),
        gettext_noop("Unrated: with a head start"): any(seat.head_start_ms for seat in seats),
        # Nobody loses a rating in a match that was started without them.
        gettext_noop("Unrated: the host is away"): any(s.absence == Absence.LONG for s in seats),
    }
    return next((reason for reason, holds in reasons.items() if holds), "")


def is_rated(loaded: LoadedMatch) -> bool:
    """Whether the match is rated or, before it begins, whether it would be."""
    return loaded.match.rated if loaded.match.started_at else not unrated_because(loaded)


def only_watches(loaded: LoadedMatch, medium: str) -> bool:
    """At a rated table a token is a spectator, even one whose account has a seat."""
    return medium == "json" and is_rated(loaded)
