from collections.abc import Iterator

from django.utils.translation import gettext as _
from msgspec.structs import replace

from accounts.models import User
from games.engine.bots import Plan
from games.matches.bots.search import shortest_wait
from games.matches.clocks.deadline import Cause, Kind
from games.matches.models import Curtain, Seat
from games.matches.play.draft import draft_of
from games.matches.refusals import Conflict, Forbidden
from games.matches.render.tables import PlayerTable
from games.matches.store.editing import edit_match
from games.matches.store.guards import moving_seat, require_real_match, too_late
from games.matches.store.loaded_match import LoadedMatch


def ask_for_hint(
    match_id: str, user: User, prompt: str | None, position: int | None = None
) -> None:
    """Ask for a hint, which a deadline then delivers. Asking twice counts once."""
    with edit_match(match_id) as loaded:
        seat = moving_seat(loaded, user, position)
        require_real_match(loaded)
        if loaded.match.daily_on:
            raise Forbidden(_("There are no hints in a daily deal."))
        if not gives_hints(loaded):
            raise Forbidden(_("There are no hints in a rated match or a race."))
        if not seat.gets_hints:
            raise Forbidden(_("The host has turned hints off for this seat."))
        draft = draft_of(loaded, seat)
        if draft.prompt is None or draft.grave:
            raise Conflict(_("You have nothing to decide now."))
        if prompt != draft.prompt:
            raise too_late()
        if seat.hint_asked_on != prompt and not advice_for(loaded, seat, draft.moves):
            seat.hint_asked_on = draft.prompt
            seat.hints_used += 1


def gives_hints(loaded: LoadedMatch) -> bool:
    """A race has no hints, because spotting the right card is the whole game."""
    match = loaded.match
    is_contest = match.rated or match.daily_on
    return not (is_contest or match.is_tutorial or loaded.game.is_race(match.options))


def awaits_hint(loaded: LoadedMatch, seat: Seat) -> bool:
    return bool(seat.hint_asked_on) and seat.hint_asked_on == draft_of(loaded, seat).prompt


def store_hint(loaded: LoadedMatch, seat: Seat, plan: Plan) -> None:
    seat.hint = [*draft_of(loaded, seat).moves, *plan]
    seat.hint_version, seat.hint_asked_on = loaded.match.log_length, ""


def advice_for(loaded: LoadedMatch, seat: Seat, drafted: Plan) -> Plan:
    """The moves of the hint that are still to be made."""
    made = len(drafted)
    holds = seat.hint_version == loaded.match.log_length and tuple(seat.hint[:made]) == drafted
    return tuple(seat.hint[made:]) if holds else ()


def hint_deadline(loaded: LoadedMatch, seat: Seat) -> Iterator[tuple[Cause, float]]:
    if awaits_hint(loaded, seat):
        seconds = shortest_wait(
            loaded, loaded.game.view(loaded.state, seat.position), Kind.HINT, seat
        )
        yield Cause(Kind.HINT, seat.position, seat.hint_asked_on), seconds


def show_hint(
    loaded: LoadedMatch, seat: Seat | None, medium: str, table: PlayerTable
) -> PlayerTable:
    if table.you is None or not table.legal:
        return table
    seat = loaded.seats[table.you.position]
    # A hint may depend on the hand, so it needs a lifted curtain.
    if not seat.gets_hints or seat.curtain not in {"", Curtain.UP}:
        return table
    table = replace(table, advice=advice_for(loaded, seat, table.draft))
    if len(table.legal) > 1 and gives_hints(loaded):
        return replace(table, hint="coming" if awaits_hint(loaded, seat) else "offered")
    return table
