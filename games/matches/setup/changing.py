"""Changing the settings and the name of a table whose match has not begun."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.matches.models import Speed
from games.matches.refusals import Conflict, Forbidden
from games.matches.setup.admission import obstacle, require_may_sit
from games.matches.setup.opening import Setup, apply_setup
from games.matches.store.editing import edit_match
from games.matches.store.guards import require_host
from games.matches.store.loaded_match import LoadedMatch

# What decides how the match is played, as opposed to who can join it.
TERMS = {"options", "turn_seconds", "highlights_playable", "wants_rating"}


def change_table(match_id: str, host: User, setup: Setup, name: str = "") -> None:
    with edit_match(match_id) as loaded:
        require_host(loaded, host)
        match, was_rated = loaded.match, loaded.match.wants_rating
        if setup.seats < len(loaded.seats):
            raise Conflict(_("%d seats are taken. Remove someone first.") % len(loaded.seats))
        if setup.speed != match.speed:
            match.starts_when_full, match.host_gone = setup.starts_when_full, False
            loaded.deadlines = []
        apply_setup(match, setup)
        match.name = name
        _require_may_name(loaded, host)
        _require_same_terms(loaded)
        if match.wants_rating and not was_rated:
            _require_all_may_play_rated(loaded, host)
        if not loaded.game.is_race(match.options):
            for seat in loaded.seats:
                seat.head_start_ms, seat.highlights_playable = 0, False


def _require_may_name(loaded: LoadedMatch, host: User) -> None:
    match = loaded.match
    if match.name and host.is_muted and {"name", "listed"} & set(match.changed_fields()):
        raise Forbidden(_("A moderator has muted you."))
    if match.name and match.listed and host.is_guest:
        raise Forbidden(_("A guest’s table can have a name only if it is not in the lobby."))


def _require_same_terms(loaded: LoadedMatch) -> None:
    """At a live table the others see a change. Over days, they have sat down and gone away."""
    match, changed = loaded.match, set(loaded.match.changed_fields())
    if loaded.has_companions and match.speed == Speed.ASYNC:
        raise Conflict(_("Players can share a device only at a live table."))
    if not any(s.user_id not in {None, match.host_id} and not s.invited for s in loaded.seats):
        return
    if "speed" in changed:
        raise Conflict(_("Others have sat down for this speed, so it can no longer change."))
    if match.speed == Speed.ASYNC and changed & TERMS:
        raise Conflict(
            _("Others have sat down, so only the name, the seats and who can join can change.")
        )


def _require_all_may_play_rated(loaded: LoadedMatch, host: User) -> None:
    """Whoever may not would lose their seat at the start, without anyone having meant it."""
    require_may_sit(loaded, host)
    if any(seat.user and obstacle(loaded, seat.user) for seat in loaded.seats):
        raise Conflict(_("Not everyone at this table can play a rated match just now."))
