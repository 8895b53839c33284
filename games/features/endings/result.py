"""Adding the turning point to a result, and for a guest the offer to keep it."""

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache, partial

from msgspec.structs import replace

from games.catalog import part_of
from games.engine.errors import RefusedMove
from games.engine.replay import states
from games.features.endings.turning_point import TurningPoint, turning_point
from games.features.site_settings.models import Signups, configuration
from games.matches.models import Ending, Seat, Status
from games.matches.render.tables import Fragment, PlayerTable, PublicTable
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.log import read_log

# Being one behind is no comeback.
SMALLEST_COMEBACK = 2


def show_ending(
    loaded: LoadedMatch, seat: Seat | None, medium: str, table: PlayerTable
) -> PlayerTable:
    match = loaded.match
    if match.status != Status.FINISHED or match.is_tutorial or medium != "html":
        return table
    return replace(table, result_lines=(*table.result_lines, *_lines(loaded, seat, table.public)))


def _lines(loaded: LoadedMatch, seat: Seat | None, public: PublicTable) -> Iterator[Fragment]:
    match = loaded.match
    point = _found(match.id, match.ended_at) if match.ending == Ending.PLAYED_OUT else None
    # Whoever leads at the end has not won if they resigned or forfeited.
    if point and point.leaders == tuple(winner.position for winner in public.roster.winners):
        yield _in_words(point, public)
    if seat and seat.is_guest and not match.annulled:
        values = {"match_id": match.id, "can_sign_up": configuration().signups == Signups.OPEN}
        yield Fragment("endings/keep_result.html", values)


@lru_cache(256)
def _found(match_id: str, ended_at: datetime | None) -> TurningPoint | None:
    """The time is part of the key, since after a restore a match can end in another way."""
    loaded = LoadedMatch.load(match_id)
    match, game = loaded.match, loaded.game
    replayed = states(game, match.seat_count, match.options, read_log(match, loaded.seats))
    try:
        return turning_point(game, replayed)
    except RefusedMove:
        # The archive reports a log that doesn't replay. Its result can still be shown.
        return None


def _in_words(point: TurningPoint, public: PublicTable) -> Fragment:
    tell = getattr(part_of(public.game, "ui"), "turning_point", None)
    names = [seat.name for seat in public.seats]
    values = {
        "match_id": public.id,
        "move": point.move,
        # The template calls this, and so gets it in the viewer's language.
        "what_happened": tell and partial(tell, point.before, point.after, names),
        "leaders": [public.seats[seat] for seat in point.leaders],
        "comeback": point.behind if point.behind >= SMALLEST_COMEBACK else 0,
    }
    return Fragment("endings/turning_point.html", values)
