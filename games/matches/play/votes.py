"""What changes once everyone has asked for it, and what a match over days starts with."""

from games.matches import hooks
from games.matches.models import Proposal, Seat, Speed
from games.matches.setup.absence import start_absences_again
from games.matches.store.loaded_match import Table

TURN_SECONDS_LATER = 3 * 24 * 3600


def follow_consent(table: Table) -> None:
    match = table.match
    if match.held:
        return
    proposals = {seat.proposal for seat in table.people} - {""}
    agreed = next((proposal for proposal in proposals if not yet_to_agree(table, proposal)), None)
    if agreed == Proposal.PAUSE:
        match.paused = True
    elif agreed == Proposal.RESUME:
        match.paused = match.adjourned = False
    elif agreed == Proposal.LATER and table.game.is_race(match.options):
        match.paused = match.adjourned = True
        start_absences_again(table)
    elif agreed == Proposal.LATER:
        _go_on_over_days(table)
    else:
        return
    drop_proposals(table)


def drop_proposals(table: Table) -> None:
    for seat in table.seats:
        seat.proposal = ""


def settle_in_for_days(table: Table) -> None:
    for seat in table.seats:
        seat.delegates = bool(table.game.chore_label) and not seat.is_program
        seat.seen_version = table.match.log_length


def _go_on_over_days(table: Table) -> None:
    match = table.match
    match.speed, match.turn_seconds, match.paused = Speed.ASYNC, TURN_SECONDS_LATER, False
    table.deadlines, table.banked_clock, match.over_days_since = [], None, table.now
    for seat in table.seats:
        seat.misses_in_a_row, seat.timed_out_on, seat.absence = 0, "", ""
    settle_in_for_days(table)
    for hook in hooks.match_begins:
        hook(table)


def yet_to_agree(table: Table, proposal: str) -> list[Seat]:
    return [s for s in table.people if s.proposal != proposal and _has_a_say(s, proposal)]


def _has_a_say(seat: Seat, proposal: str) -> bool:
    """Anyone can end a pause, so it waits for nobody who has left. Finishing later binds all."""
    if proposal == Proposal.PAUSE:
        return not (seat.away or seat.absence)
    return proposal == Proposal.LATER or not seat.away
