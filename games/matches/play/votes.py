"""Votes to pause, to resume or to finish later, and turning a match into one over days."""

from games.matches import hooks
from games.matches.models import Proposal, Seat, Speed
from games.matches.setup.absence import start_absences_again
from games.matches.store.loaded_match import LoadedMatch

TURN_SECONDS_LATER = 3 * 24 * 3600


def count_votes(loaded: LoadedMatch) -> None:
    match = loaded.match
    if match.held:
        return
    proposals = {seat.proposal for seat in loaded.people} - {""}
    agreed = next((proposal for proposal in proposals if not yet_to_agree(loaded, proposal)), None)
    if agreed == Proposal.PAUSE:
        match.paused = True
    elif agreed == Proposal.RESUME:
        match.paused = match.adjourned = False
    elif agreed == Proposal.LATER and loaded.game.is_race(match.options):
        match.paused = match.adjourned = True
        start_absences_again(loaded)
    elif agreed == Proposal.LATER:
        _go_on_over_days(loaded)
    else:
        return
    drop_proposals(loaded)


def drop_proposals(loaded: LoadedMatch) -> None:
    for seat in loaded.seats:
        seat.proposal = ""


def prepare_for_days(loaded: LoadedMatch) -> None:
    for seat in loaded.seats:
        seat.delegates = bool(loaded.game.chore_label) and not seat.is_program
        seat.seen_version = loaded.match.log_length


def yet_to_agree(loaded: LoadedMatch, proposal: str) -> list[Seat]:
    return [s for s in loaded.people if s.proposal != proposal and _has_a_vote(s, proposal)]


def _go_on_over_days(loaded: LoadedMatch) -> None:
    match = loaded.match
    match.speed, match.turn_seconds, match.paused = Speed.ASYNC, TURN_SECONDS_LATER, False
    loaded.deadlines, loaded.banked_clock, match.over_days_since = [], None, loaded.now
    for seat in loaded.seats:
        seat.misses_in_a_row, seat.timed_out_on, seat.absence = 0, "", ""
    prepare_for_days(loaded)
    for hook in hooks.match_begins:
        hook(loaded)


def _has_a_vote(seat: Seat, proposal: str) -> bool:
    """A pause waits for nobody who has left, as anyone can end it. Finishing later needs all."""
    if proposal == Proposal.PAUSE:
        return not (seat.away or seat.absence)
    return proposal == Proposal.LATER or not seat.away
