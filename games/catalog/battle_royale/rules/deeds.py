"""A deed is an event that everyone at the table saw, so nothing in it is secret."""

from typing import Literal

from msgspec import Struct

from games.catalog.battle_royale.rules.cards import Action, Card, Face
from games.catalog.battle_royale.rules.grid import Direction, Path, Tile
from games.catalog.battle_royale.rules.warriors import Owner, Warriors
from games.engine.game import Seat

Fate = Literal["tile", "booty", "lost"]


class _Deed(Struct, frozen=True, tag_field="kind"):
    """`entry` is the log entry that caused the deed. One entry can cause several."""

    entry: int

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class Played(_Deed, frozen=True, tag="card"):
    """The first deed of every turn."""

    seat: Seat
    card: Card


class Moved(_Deed, frozen=True, tag="move"):
    """`path` runs from the first tile to the last. There is a `direction` if a push follows."""

    seat: Seat
    owner: Owner
    path: Path
    direction: Direction | None


class Pushed(_Deed, frozen=True, tag="push"):
    seat: Seat
    owner: Owner
    origin: Tile
    direction: Direction
    target: Tile | None
    fate: Fate


class Discarded(_Deed, frozen=True, tag="done"):
    """The movement is over, and the card's `extra` action is next."""

    seat: Seat
    card: Card
    extra: Action | None


class Rolled(_Deed, frozen=True, tag="roll"):
    seat: Seat
    face: Face


class Chose(_Deed, frozen=True, tag="choose"):
    seat: Seat
    action: Action


class Captured(_Deed, frozen=True, tag="capture"):
    winner: Owner
    loser: Owner
    tile: Tile


class Shifted(_Deed, frozen=True, tag="shift"):
    seat: Seat
    origin: Tile
    target: Tile


class Launched(_Deed, frozen=True, tag="launch"):
    tile: Tile
    warriors: Warriors


class Landed(_Deed, frozen=True, tag="land"):
    """With no `target`, the warrior came down in the sea."""

    owner: Owner
    origin: Tile
    target: Tile | None


class WentOut(_Deed, frozen=True, tag="out"):
    seat: Seat


Movement = Played | Moved | Pushed | Discarded
Doom = Rolled | Chose | Captured | Shifted | Launched | Landed
Deed = Movement | Doom | WentOut


def last_turns(deeds: tuple[Deed, ...], count: int) -> tuple[Deed, ...]:
    starts = [index for index, deed in enumerate(deeds) if isinstance(deed, Played)]
    return deeds[starts[-count] :] if len(starts) > count else deeds
