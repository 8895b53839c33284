"""A seat's hint. It stays on the table for as long as the seat's draft follows it."""

from games.engine.bots import Plan
from games.matches.draft import Draft, draft_of
from games.matches.models import Seat
from games.matches.table import Table


def gives_hints(table: Table) -> bool:
    """In a race, spotting the card is the game."""
    match = table.match
    return not (match.rated or match.guided or table.game.is_race(match.options))


def awaits_hint(table: Table, seat: Seat) -> bool:
    return bool(seat.hint_asked_on) and seat.hint_asked_on == draft_of(table, seat).prompt


def keep_hint(table: Table, seat: Seat, plan: Plan) -> None:
    seat.hint = [*draft_of(table, seat).moves, *plan]
    seat.hint_version, seat.hint_asked_on = table.match.log_length, ""


def advice_for(table: Table, seat: Seat, draft: Draft) -> Plan:
    """The moves of the hint that are still to be made."""
    made = len(draft.moves)
    holds = seat.hint_version == table.match.log_length and tuple(seat.hint[:made]) == draft.moves
    return tuple(seat.hint[made:]) if holds else ()
