"""A hint: what a `strong` bot would do with this seat's View."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from msgspec.structs import replace

from accounts.models import User
from games.engine.bots import Plan
from games.matches.bots.search import shortest_wait
from games.matches.clocks.deadline import Cause, Kind
from games.matches.models import Seat
from games.matches.play.draft import draft_of
from games.matches.refusals import Conflict, Forbidden
from games.matches.render.tables import Frame
from games.matches.store.editing import changing
from games.matches.store.guards import moving_seat, require_unguided, too_late
from games.matches.store.loaded_match import Table


def ask_for_hint(match_id: str, user: User, prompt: str | None) -> None:
    """This sets a deadline, at which the hint is given. Asking twice counts once."""
    with changing(match_id) as table:
        seat = moving_seat(table, user)
        require_unguided(table)
        if not gives_hints(table):
            raise Forbidden(_("There are no hints in a rated match or a race."))
        draft = draft_of(table, seat)
        if draft.prompt is None or draft.grave:
            raise Conflict(_("You have nothing to decide now."))
        if prompt != draft.prompt:
            raise too_late()
        if seat.hint_asked_on != prompt and not advice_for(table, seat, draft.moves):
            seat.hint_asked_on = draft.prompt
            seat.hints_used += 1


def gives_hints(table: Table) -> bool:
    """In a race, spotting the card is the game."""
    match = table.match
    return not (match.rated or match.guided or table.game.is_race(match.options))


def awaits_hint(table: Table, seat: Seat) -> bool:
    return bool(seat.hint_asked_on) and seat.hint_asked_on == draft_of(table, seat).prompt


def keep_hint(table: Table, seat: Seat, plan: Plan) -> None:
    seat.hint = [*draft_of(table, seat).moves, *plan]
    seat.hint_version, seat.hint_asked_on = table.match.log_length, ""


def advice_for(table: Table, seat: Seat, drafted: Plan) -> Plan:
    """The moves of the hint that are still to be made."""
    made = len(drafted)
    holds = seat.hint_version == table.match.log_length and tuple(seat.hint[:made]) == drafted
    return tuple(seat.hint[made:]) if holds else ()


def hint_deadline(table: Table, seat: Seat) -> Iterator[tuple[Cause, float]]:
    if awaits_hint(table, seat):
        seconds = shortest_wait(table, table.game.view(table.state, seat.position), Kind.HINT, seat)
        yield Cause(Kind.HINT, seat.position, seat.hint_asked_on), seconds


def show_hint(table: Table, seat: Seat | None, medium: str, frame: Frame) -> Frame:
    if seat is None or not frame.legal:
        return frame
    frame = replace(frame, advice=advice_for(table, seat, frame.draft))
    if len(frame.legal) > 1 and gives_hints(table):
        return replace(frame, hint="coming" if awaits_hint(table, seat) else "offered")
    return frame
