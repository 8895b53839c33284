"""Keeping a match's record of who is connected, and so of whom it is rendered for."""

from games.matches.clocks.uptime import Presence
from games.matches.models import Absence, Proposal, Speed
from games.matches.setup.rated import only_watches
from games.matches.store.loaded_match import LoadedMatch, Viewer


def refresh_presence(loaded: LoadedMatch) -> None:
    """Copy the `Presence` rows onto the match and its seats, so that a move needs no query."""
    match, members = loaded.match, loaded.member_ids
    sockets = Presence.objects.filter(match=match).values_list(
        "user_id", "medium", "language", "round_trip_ms", named=True
    )
    # Others share the spectators' table. Someone who was removed gets their own, which says so.
    known = members | set(match.removed_user_ids)
    wanted = {
        Viewer(s.user_id if s.user_id in known else None, s.medium, s.language) for s in sockets
    }
    playing = [(s.user_id, s.round_trip_ms) for s in sockets if not only_watches(loaded, s.medium)]
    here = {user_id for user_id, _ in playing if user_id in members}
    loaded.audience = list(wanted)
    _note_absences(loaded, here)
    match.host_connected = match.host_id in here
    match.host_gone &= not match.host_connected
    for seat in loaded.seats:
        if seat.proposal == Proposal.RESUME and seat.connected and seat.controller_id not in here:
            seat.proposal = ""
        seat.connected = seat.controller_id in here
        measured = [
            ms for user_id, ms in playing if user_id == seat.controller_id and ms is not None
        ]
        seat.round_trip_ms = min(measured, default=None) if seat.connected else None


def connected_ids(loaded: LoadedMatch) -> set[int]:
    host_id = loaded.match.host_id if loaded.match.host_connected else None
    return set(filter(None, [host_id, *(seat.user_id for seat in loaded.seats if seat.connected)]))


def _note_absences(loaded: LoadedMatch, here: set[int]) -> None:
    if loaded.match.is_over:
        return
    were_here = connected_ids(loaded)
    for user_id in here - were_here:
        loaded.set_absence(user_id, "")
    if loaded.match.speed == Speed.LIVE:
        for user_id in were_here - here:
            loaded.set_absence(user_id, loaded.absence_of(user_id) or Absence.BRIEF)
