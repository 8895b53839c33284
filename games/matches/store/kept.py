"""This process's copies of the matches that it stored last, so that a move need read nothing.

A copy may be out of date, so it is never shown. It is used only to work out a change, which is
stored if the copy's stamp is still the database's.
"""

from collections import OrderedDict
from threading import Lock

from games.matches.models import Match, Seat
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.tracked import Values

MOST_KEPT = 2000

_kept: OrderedDict[str, tuple[Values, list[Values]]] = OrderedDict()
_lock = Lock()


def keep(loaded: LoadedMatch) -> None:
    """This needn't wait for the commit: after a rollback, no row has the copy's stamp."""
    match = loaded.match
    with _lock:
        _kept.pop(match.id, None)
        if not match.is_over:
            _kept[match.id] = match.stored_values, [seat.stored_values for seat in loaded.seats]
        if len(_kept) > MOST_KEPT:
            _kept.popitem(last=False)


def kept_match(match_id: str) -> LoadedMatch | None:
    """Each call builds new rows, so a change that fails leaves no trace."""
    if (kept := _kept.get(match_id)) is None:
        return None
    match, seats = kept
    return LoadedMatch(Match.from_stored(match), [Seat.from_stored(seat) for seat in seats])
