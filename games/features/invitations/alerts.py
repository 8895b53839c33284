"""Showing an invitation to its person, and a decline to the host, wherever they are."""

from games.features.alerts.tables import alert_about_table, has_just_changed
from games.matches.models import Status
from games.matches.setup.absence import UNTIL_CLOSED
from games.matches.store.loaded_match import LoadedMatch

# Nobody must accept with one tap what the host has changed meanwhile.
SHOWN_TERMS = {"speed", "turn_seconds", "wants_rating", "has_other_numbers"}


def alert_of_invitations(loaded: LoadedMatch) -> None:
    match = loaded.match
    if match.status != Status.OPEN or match.host_id is None:
        return
    has_new_terms = not SHOWN_TERMS.isdisjoint(match.changed_fields())
    invited = [
        seat.user_id
        for seat in loaded.seats
        if seat.invited and (has_new_terms or has_just_changed(seat, "invited"))
    ]
    if invited and match.host:
        alert_about_table(
            loaded,
            list(filter(None, invited)),
            "invitations/alert.html",
            lasts=UNTIL_CLOSED,
            host=match.host.name,
            speed=match.speed,
            seconds=match.turn_seconds,
            rated=match.wants_rating and not match.has_other_numbers,
        )
    for seat in loaded.removed_seats:
        if seat.user_id in match.declined_user_ids and seat.user_id != match.host_id:
            alert_about_table(loaded, [match.host_id], "invitations/declined.html", name=seat.name)
