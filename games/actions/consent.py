"""What changes once everyone has asked for it, and what a match over days starts with."""

from datetime import datetime

from games.actions.results import find_ratings
from games.matches.holiday import Holiday
from games.matches.models import Proposal, Speed
from games.matches.table import Table

TURN_SECONDS_LATER = 3 * 24 * 3600


def follow_consent(table: Table) -> None:
    """A pause doesn't wait for those who are away. Finishing later is for everyone to agree to."""
    match = table.match
    if match.held:
        return
    if {seat.proposal for seat in table.people if not seat.away} == {Proposal.PAUSE}:
        match.paused = True
    elif (asked := {seat.proposal for seat in table.people}) == {Proposal.RESUME}:
        match.paused = match.adjourned = False
    elif asked == {Proposal.LATER} and table.game.is_race(match.options):
        match.paused = match.adjourned = True
    elif asked == {Proposal.LATER}:
        _go_on_over_days(table)
    else:
        return
    drop_proposals(table)


def drop_proposals(table: Table) -> None:
    for seat in table.seats:
        seat.proposal = ""


def settle_in_for_days(table: Table) -> None:
    holidays = Holiday.objects.filter(user__in=table.member_ids, ends_at__gt=table.now)
    ends: dict[int | None, datetime] = dict(holidays.values_list("user", "ends_at"))
    for seat in table.seats:
        seat.delegates = bool(table.game.chore_label) and not seat.is_program
        seat.holiday_until, seat.seen_version = ends.get(seat.user_id), table.match.log_length


def _go_on_over_days(table: Table) -> None:
    match = table.match
    match.speed, match.turn_seconds, match.paused = Speed.ASYNC, TURN_SECONDS_LATER, False
    table.deadlines, match.banked_clock = [], []
    for seat in table.seats:
        seat.misses_in_a_row, seat.timed_out_on = 0, ""
    settle_in_for_days(table)
    if match.rated:
        find_ratings(table)
