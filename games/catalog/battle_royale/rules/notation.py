"""Entries, and the one way in which each is spelled."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from msgspec import Struct

from games.catalog.battle_royale.rules.cards import (
    ACTIONS,
    EFFECTS,
    FACES,
    Action,
    Card,
    Cards,
    Face,
)
from games.catalog.battle_royale.rules.grid import COMPASS, TILES, Direction, Tile
from games.catalog.battle_royale.rules.talents import TALENTS, Talent
from games.catalog.battle_royale.rules.warriors import NEUTRAL, OWNERS, Owner
from games.engine.errors import MalformedMove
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


T = TypeVar("T")


def _by_spelling(values: Iterable[T]) -> dict[str, T]:
    return {str(value): value for value in values}


ACTION = _by_spelling(ACTIONS)
CARD = _by_spelling(EFFECTS)
DIRECTION = _by_spelling(COMPASS)
FACE = _by_spelling(FACES)
OWNER = _by_spelling(OWNERS)
SEAT = _by_spelling(owner for owner in OWNERS if owner != NEUTRAL)
TALENT = _by_spelling(TALENTS)
TILE = _by_spelling(TILES)


@lru_cache(maxsize=4096)
def parse(text: str) -> Move | Outcome:
    """A word that the game doesn't have makes an entry malformed, not illegal."""
    try:
        return _entry(text.split(" "))
    except KeyError:
        raise MalformedMove from None


def _entry(words: list[str]) -> Move | Outcome:
    match words:
        case ["move", origin, target]:
            return Walk(TILE[origin], TILE[target])
        case ["move", origin, target, direction]:
            return Walk(TILE[origin], TILE[target], DIRECTION[direction])
        case ["command", owner, origin, target]:
            return Walk(TILE[origin], TILE[target], None, OWNER[owner])
        case ["command", owner, origin, target, direction]:
            return Walk(TILE[origin], TILE[target], DIRECTION[direction], OWNER[owner])
        case ["card", card]:
            return Play(CARD[card])
        case ["push", owner]:
            return Push(OWNER[owner])
        case ["done"]:
            return Done()
        case ["roll", face]:
            return Roll(FACE[face])
        case ["choose", action]:
            return Choose(ACTION[action])
        case ["capture", tile, owner]:
            return Capture(TILE[tile], OWNER[owner])
        case ["shift", tile]:
            return Shift(TILE[tile])
        case ["land", owner, tile]:
            return Land(OWNER[owner], None if tile == "out" else TILE[tile])
        case ["deck", seat, *cards] if cards:
            return Deck(SEAT[seat], tuple(CARD[card] for card in cards))
        case ["talents", *talents] if talents:
            return Talents(tuple(TALENT[talent] for talent in talents))
    raise MalformedMove
