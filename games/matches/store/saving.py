"""Writing a `LoadedMatch` back to the database, and keeping a copy for its next move."""

import msgspec
from django.db.models import Model

from games.matches.models import Match
from games.matches.store.kept import keep
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.revisions import new_stamp
from games.matches.store.statements import Rows, write_if_current


def save_locked(loaded: LoadedMatch) -> None:
    """Save a match that is new, or that this transaction has locked."""
    match, seats = loaded.match, loaded.seats
    # `Model`'s own methods leave the stamp to the one write below.
    if match._state.adding:
        Model.save(match, force_insert=True)
        match.note_stored()
    for seat in loaded.removed_seats:
        Model.delete(seat)
    for seat in (seat for seat in seats if seat._state.adding):
        Model.save(seat, force_insert=True)
        seat.note_stored()
    next_revision(loaded)
    if save_if_current([loaded]) != [True]:
        # This transaction also wrote to the rows directly, so `loaded` lacks that and isn't kept.
        latest = Match.objects.values("revision", "stamp").get(pk=match.id)
        match.stored_values, match.revision = match.stored_values | latest, latest["revision"]
        next_revision(loaded)
        write_if_current([_rows_of(loaded)])
        _note_stored(loaded)


def save_if_current(matches: list[LoadedMatch]) -> list[bool]:
    """Save, in one transaction, those that nobody else has changed, and return which they are."""
    written = write_if_current([_rows_of(loaded) for loaded in matches])
    for loaded, is_written in zip(matches, written, strict=True):
        if is_written:
            _note_stored(loaded)
            keep(loaded)
    return written


def next_revision(loaded: LoadedMatch) -> None:
    """Fill in the fields that follow from a change, ready for `save_if_current`."""
    match = loaded.match
    match.revision, match.stamp = match.revision + 1, new_stamp()
    if loaded.new_entries:
        match.snapshot = msgspec.json.encode(loaded.state).decode()


def _rows_of(loaded: LoadedMatch) -> Rows:
    return loaded.match, loaded.seats, loaded.new_entries


def _note_stored(loaded: LoadedMatch) -> None:
    for row in (loaded.match, *loaded.seats):
        if row.is_changed:
            row.note_stored()
    loaded.new_entries, loaded.removed_seats = [], []
