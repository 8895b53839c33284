"""Votes to pause, to resume or to finish later."""

from games.matches import hooks
from games.matches.models import Proposal, Seat
from games.matches.setup.absence import start_absences_again
from games.matches.store.loaded_match import LoadedMatch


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
    elif agreed == Proposal.LATER and (loaded.game.is_race(match.options) or loaded.has_companions):
        match.paused = match.adjourned = True
        start_absences_again(loaded)
    elif agreed == Proposal.LATER:
        for hook in hooks.finish_later:
            hook(loaded)
    else:
        return
    drop_proposals(loaded)


def drop_proposals(loaded: LoadedMatch) -> None:
    for seat in loaded.seats:
        seat.proposal = ""


def yet_to_agree(loaded: LoadedMatch, proposal: str) -> list[Seat]:
    return [s for s in loaded.people if s.proposal != proposal and _has_a_vote(s, proposal)]


def _has_a_vote(seat: Seat, proposal: str) -> bool:
    """A pause waits for nobody who has left, as anyone can end it. Finishing later needs all."""
    if proposal == Proposal.PAUSE:
        return not (seat.away or seat.absence)
    return proposal == Proposal.LATER or not seat.away
