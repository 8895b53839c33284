"""Whose table a shared device shows."""

from msgspec.structs import replace

from games.features.shared_device.curtain import has_turn
from games.matches.models import Curtain, Seat, Status
from games.matches.play.draft import draft_of
from games.matches.render.player_table import table_at_seat
from games.matches.render.tables import PlayerTable, SharedDevice
from games.matches.store.loaded_match import LoadedMatch


def show_device(
    loaded: LoadedMatch, seat: Seat | None, medium: str, own: PlayerTable
) -> PlayerTable:
    """A program plays only its account's own seat, so this changes nothing for the API."""
    if seat is None or not own.public.roster.has_companions or medium != "html":
        return own
    seats = loaded.seats_of(seat.user_id)
    if len(seats) == 1:
        return own
    playing = [one for one in seats if one in loaded.people]
    if loaded.match.status != Status.PLAYING or not playing:
        return replace(own, device=SharedDevice(()))
    tables = {one: table_at_seat(loaded, own.public, one, own.is_host) for one in playing}
    device = SharedDevice(tuple(own.public.seats[one.position] for one in playing))
    board = table_at_seat(loaded, own.public, None, own.is_host)
    shown = min(playing, key=lambda one: _urgency(loaded, one))
    table = tables[shown]
    if own.public.settings.is_race:
        # In order of arrival, so that nobody has to change places for a rematch.
        sides = sorted(playing, key=lambda one: (one is not seat, one.pk))
        device = replace(device, sides=tuple(tables[one] for one in sides))
    elif shown.curtain in {"", Curtain.UP}:
        return replace(table, device=device)
    elif table.prompt and not has_turn(loaded, shown):
        # A side question is about the board alone, so it needs no hand and no curtain.
        view = loaded.game.view(draft_of(loaded, shown).state, None)
        return replace(table, view=replace(view, seat=shown.position), device=device)
    else:
        device = replace(device, has_curtain=bool(table.prompt) and shown.played_by_person)
    device = replace(device, board=replace(board, device=device))
    return replace(board, you=table.you, resigning_ends_it=table.resigning_ends_it, device=device)


def _urgency(loaded: LoadedMatch, seat: Seat) -> tuple[bool, bool, bool, int]:
    """First comes whoever is asked, then whoever's turn goes on, and then whoever is next."""
    seats = range(len(loaded.seats))
    asked = next((position for position in seats if loaded.prompt(position)), 0)
    is_asked = loaded.prompt(seat.position) is not None
    return seat.away, not is_asked, not has_turn(loaded, seat), (seat.position - asked) % len(seats)
