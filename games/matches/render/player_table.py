"""Building the `PlayerTable` of each viewer, which holds only what that viewer may see."""

from games.matches import hooks
from games.matches.models import Seat
from games.matches.play.draft import Draft, draft_of
from games.matches.render.language import in_language
from games.matches.render.public_table import public_table_of
from games.matches.render.tables import PlayerTable, PlayerTables, PublicTable
from games.matches.setup.rated import only_watches
from games.matches.store.loaded_match import LoadedMatch, too_few_to_play


def table_for(loaded: LoadedMatch, user_id: int | None, medium: str = "html") -> PlayerTable:
    return _player_table(loaded, public_table_of(loaded), user_id, medium)


def tables_for_audience(loaded: LoadedMatch) -> PlayerTables:
    public_tables: dict[str, PublicTable] = {}
    tables: PlayerTables = {}
    for user_id, medium, language in loaded.audience:
        if language not in public_tables:
            # A public table depends on the language, since "Former player" is translated.
            with in_language(language):
                public_tables[language] = public_table_of(loaded)
        public = public_tables[language]
        tables[user_id, medium, language] = _player_table(loaded, public, user_id, medium)
    return tables


def _player_table(
    loaded: LoadedMatch, public: PublicTable, user_id: int | None, medium: str
) -> PlayerTable:
    seat, match = loaded.seat_of(user_id), loaded.match
    is_host = user_id is not None and user_id == match.host_id
    if match.started_at is None:
        you = public.seats[seat.position] if seat else None
        was_removed = seat is None and user_id in match.removed_user_ids
        deputy = loaded.stands_in_for_host(user_id)
        return PlayerTable(public, you, is_host, was_removed=was_removed, stands_in_for_host=deputy)
    if not match.is_over and only_watches(loaded, medium):
        seat = None
    table = table_at_seat(loaded, public, seat, is_host, medium)
    for hook in hooks.viewer_extras:
        table = hook(loaded, seat, medium, table)
    return table


def table_at_seat(
    loaded: LoadedMatch, public: PublicTable, seat: Seat | None, is_host: bool, medium: str = "html"
) -> PlayerTable:
    """What one seat, or a spectator, sees of a match that has begun."""
    game, you = loaded.game, public.seats[seat.position] if seat else None
    staying = (s for s in public.seats if not (s is you or s.resigned or s.out))
    is_last = too_few_to_play([loaded.seats[other.position] for other in staying])
    if seat is None or not loaded.lets_move(seat):
        view = game.view(loaded.state, seat.position if seat else None)
        return PlayerTable(public, you, is_host, view, resigning_ends_it=is_last)
    # Only the web page has drafts. The API always sees the committed state.
    plain = Draft(loaded.state, (), loaded.prompt(seat.position))
    draft = draft_of(loaded, seat) if medium == "html" else plain
    view = game.view(draft.state, seat.position)
    return PlayerTable(
        public,
        you,
        is_host,
        view,
        legal=[] if draft.grave else game.legal(view),
        prompt=draft.prompt,
        draft=draft.moves,
        must_confirm=draft.grave,
        locked_ms=loaded.ms_until(seat.locked_until),
        resigning_ends_it=is_last,
    )
