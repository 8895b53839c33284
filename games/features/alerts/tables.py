"""Alerts about a table. A person has at most one for each table, under the table's address."""

from collections.abc import Collection
from datetime import timedelta

from django.db.models import Q

from games.features.alerts.actions import USUALLY_LASTS, show_alert, withdraw_alert
from games.features.alerts.models import online_ids
from games.matches.models import Match, Seat, Status
from games.matches.store.loaded_match import LoadedMatch


def alert_about_table(
    loaded: LoadedMatch,
    user_ids: Collection[int],
    template: str,
    lasts: timedelta = USUALLY_LASTS,
    **context: object,
) -> None:
    """The alert is withdrawn when its person answers for their seat, or the table closes."""
    address = loaded.match.get_absolute_url()
    context |= {"match_id": loaded.match.id, "game": loaded.game.name}
    show_alert(user_ids, address, template, context, lasts=lasts, address=address)


def follow_table(loaded: LoadedMatch) -> None:
    """Tell people that their match has begun, or that someone has come to their table."""
    match = loaded.match
    if has_just_changed(match, "status") and match.status != Status.OPEN:
        withdraw_alert(match.get_absolute_url())
        people = [seat.user_id for seat in loaded.seats if seat.user_id and not seat.is_program]
        if match.status == Status.PLAYING and len(loaded.member_ids) > 1:
            alert_about_table(loaded, people, "alerts/begun.html")
    elif match.status == Status.OPEN and not match._state.adding:
        came = [seat for seat in loaded.seats if _has_just_sat_down(seat)]
        if answered := [seat.user_id for seat in came + loaded.removed_seats if seat.user_id]:
            withdraw_alert(match.get_absolute_url(), answered)
        if match.host_id and (guests := [seat for seat in came if seat.user_id != match.host_id]):
            alert_about_table(loaded, [match.host_id], "alerts/sat_down.html", name=guests[0].name)


def host_is_around() -> Q:
    """The host is at the table, or on another page, where an alert tells them who sits down."""
    return Q(host_gone=False) | Q(host__in=online_ids())


def has_just_changed(row: Match | Seat, field: str) -> bool:
    return row._state.adding or field in row.changed_fields()


def _has_just_sat_down(seat: Seat) -> bool:
    return seat.user_id is not None and not seat.reserved and has_just_changed(seat, "reserved")
