"""Whose consent a proposal needs."""

from games.matches.models import Proposal, Seat
from games.matches.table import Table


def yet_to_agree(table: Table, proposal: str) -> list[Seat]:
    return [s for s in table.people if s.proposal != proposal and _has_a_say(s, proposal)]


def _has_a_say(seat: Seat, proposal: str) -> bool:
    """Anyone can end a pause, so it waits for nobody who has left. Finishing later binds all."""
    if proposal == Proposal.PAUSE:
        return not (seat.away or seat.absence)
    return proposal == Proposal.LATER or not seat.away
