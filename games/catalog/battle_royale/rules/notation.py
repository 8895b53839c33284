"""Entries, and the one way in which each is spelled."""

from msgspec import Struct

from games.catalog.battle_royale.rules.cards import Action, Card, Cards, Face
from games.catalog.battle_royale.rules.grid import Direction, Tile
from games.catalog.battle_royale.rules.talents import Talent
from games.catalog.battle_royale.rules.warriors import Owner
from games.engine.game import Seat


class Talents(Struct, frozen=True):
    talents: tuple[Talent, ...]

    def __str__(self) -> str:
        return " ".join(("talents", *self.talents))


class Deck(Struct, frozen=True):
    seat: Seat
    cards: Cards

    def __str__(self) -> str:
        return " ".join(("deck", str(self.seat), *self.cards))


class Play(Struct, frozen=True):
    card: Card

    def __str__(self) -> str:
        return f"card {self.card}"


class Walk(Struct, frozen=True):
    """A `move` of one's own warrior, or a `command` if it names an owner."""

    origin: Tile
    target: Tile
    direction: Direction | None = None
    owner: Owner | None = None

    def __str__(self) -> str:
        verb = "move" if self.owner is None else f"command {self.owner}"
        push = f" {self.direction}" if self.direction else ""
        return f"{verb} {self.origin} {self.target}{push}"


class Push(Struct, frozen=True):
    owner: Owner

    def __str__(self) -> str:
        return f"push {self.owner}"


class Done(Struct, frozen=True):
    def __str__(self) -> str:
        return "done"


class Roll(Struct, frozen=True):
    face: Face

    def __str__(self) -> str:
        return f"roll {self.face}"


class Choose(Struct, frozen=True):
    action: Action

    def __str__(self) -> str:
        return f"choose {self.action}"


class Capture(Struct, frozen=True):
    tile: Tile
    owner: Owner

    def __str__(self) -> str:
        return f"capture {self.tile} {self.owner}"


class Shift(Struct, frozen=True):
    tile: Tile

    def __str__(self) -> str:
        return f"shift {self.tile}"


class Land(Struct, frozen=True):
    """With no tile, the warrior is out."""

    owner: Owner
    tile: Tile | None

    def __str__(self) -> str:
        return f"land {self.owner} {self.tile or 'out'}"


Move = Play | Walk | Push | Done | Choose | Capture | Shift
Outcome = Talents | Deck | Roll | Land
