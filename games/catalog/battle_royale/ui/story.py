"""The deeds of a match, gathered into turns."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from games.catalog.battle_royale.rules import deeds
from games.catalog.battle_royale.rules.deeds import Deed
from games.catalog.battle_royale.rules.grid import Tile
from games.catalog.battle_royale.rules.state import PHASES_OF_MOVEMENT
from games.catalog.battle_royale.rules.view import View
from games.catalog.battle_royale.rules.warriors import Owner, Warriors
from games.catalog.battle_royale.ui.armies import Armies, armies_of
from games.catalog.battle_royale.ui.cards import CardFace, card_face
from games.matches.render.roster import Roster
from games.matches.render.tables import PlayerTable


class Told(Struct, frozen=True, cache_hash=True):
    """A turn. It is `growing` while it waits for a decision."""

    played: deeds.Played
    face: CardFace
    rest: tuple[Deed, ...]
    names: tuple[str, ...]
    armies: Armies
    by_stand_in: bool
    growing: bool = False

    @property
    def losses(self) -> Iterator[tuple[Tile, Owner]]:
        """Each warrior that left the island, and the tile on which it last stood."""
        for deed in self.rest:
            match deed:
                case deeds.Captured():
                    yield deed.tile, deed.loser
                case deeds.Pushed(target=None) | deeds.Landed(target=None):
                    yield deed.origin, deed.owner

    @property
    def lost(self) -> Warriors:
        return tuple(owner for _tile, owner in self.losses)


def latest_turns(table: PlayerTable) -> tuple[Told, ...]:
    """The latest turns, with the newest first."""
    return _latest_turns(replace(table.view, seat=None, hand=()), table.public.roster)


def without_own_draft(view: View, turns: tuple[Told, ...]) -> tuple[Told, ...]:
    """While a player moves, what matters to them is what came before."""
    return turns[1:] if view.mover == view.seat and view.phase in PHASES_OF_MOVEMENT else turns


def turns_since(table: PlayerTable, position: int) -> list[Told]:
    """The others' turns since this seat's last, the oldest first."""
    return list(takewhile(lambda told: told.played.seat != position, latest_turns(table)))[::-1]


@lru_cache(16)
def _latest_turns(view: View, roster: Roster) -> tuple[Told, ...]:
    """These are the same for every viewer of one push."""
    turns = [*_turns(view, view.recent, roster)]
    if view.phase in ("move", "push", "capture", "shift"):
        turns[-1:] = [replace(turn, growing=True) for turn in turns[-1:]]
    return tuple(reversed(turns))


def turns_in(views: Iterable[View], roster: Roster) -> list[Told]:
    """The turns of a whole match. The last View of each turn holds all of that turn's deeds."""
    latest = ((view, deeds.last_turns(view.recent, 1)) for view in views if view.recent)
    whole = {turn[0].entry: (view, turn) for view, turn in latest}
    return [told for view, turn in whole.values() for told in _turns(view, turn, roster)]


def _turns(view: View, recent: tuple[Deed, ...], roster: Roster) -> Iterator[Told]:
    names, armies = tuple(seat.name for seat in roster.seats), armies_of(roster)
    starts = [(at, deed) for at, deed in enumerate(recent) if isinstance(deed, deeds.Played)]
    for number, (at, played) in enumerate(starts, 1):
        end = starts[number][0] if number < len(starts) else None
        face = card_face(played.card, armies.of(played.seat), view.abilities(played.seat))
        yield Told(
            played,
            face,
            recent[at + 1 : end],
            names,
            armies,
            played.entry in roster.stand_in_entries,
        )
