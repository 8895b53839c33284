"""Reading an entry. A word that the game doesn't have makes it malformed, not illegal."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from games.catalog.battle_royale.rules import notation
from games.catalog.battle_royale.rules.cards import ACTIONS, ALL_CARDS, DIE
from games.catalog.battle_royale.rules.grid import COMPASS, TILES
from games.catalog.battle_royale.rules.talents import TALENTS
from games.catalog.battle_royale.rules.warriors import NEUTRAL, OWNERS
from games.engine.errors import MalformedMove

T = TypeVar("T")


def _by_spelling(values: Iterable[T]) -> dict[str, T]:
    return {str(value): value for value in values}


ACTION = _by_spelling(ACTIONS)
CARD = _by_spelling(ALL_CARDS)
DIRECTION = _by_spelling(COMPASS)
FACE = _by_spelling(DIE)
OWNER = _by_spelling(OWNERS)
SEAT = _by_spelling(owner for owner in OWNERS if owner != NEUTRAL)
TALENT = _by_spelling(TALENTS)
TILE = _by_spelling(TILES)


@lru_cache(maxsize=4096)
def parse(text: str) -> notation.Move | notation.Outcome:
    try:
        return _entry(text.split(" "))
    except KeyError:
        raise MalformedMove from None


def _entry(words: list[str]) -> notation.Move | notation.Outcome:
    match words:
        case ["move", origin, target]:
            return notation.Walk(TILE[origin], TILE[target])
        case ["move", origin, target, direction]:
            return notation.Walk(TILE[origin], TILE[target], DIRECTION[direction])
        case ["command", owner, origin, target]:
            return notation.Walk(TILE[origin], TILE[target], None, OWNER[owner])
        case ["command", owner, origin, target, direction]:
            return notation.Walk(TILE[origin], TILE[target], DIRECTION[direction], OWNER[owner])
        case ["card", card]:
            return notation.Play(CARD[card])
        case ["push", owner]:
            return notation.Push(OWNER[owner])
        case ["done"]:
            return notation.Done()
        case ["roll", face]:
            return notation.Roll(FACE[face])
        case ["choose", action]:
            return notation.Choose(ACTION[action])
        case ["capture", tile, owner]:
            return notation.Capture(TILE[tile], OWNER[owner])
        case ["shift", tile]:
            return notation.Shift(TILE[tile])
        case ["land", owner, tile]:
            return notation.Land(OWNER[owner], None if tile == "out" else TILE[tile])
        case ["deck", seat, *cards] if cards:
            return notation.Deck(SEAT[seat], tuple(CARD[card] for card in cards))
        case ["talents", *talents] if talents:
            return notation.Talents(tuple(TALENT[talent] for talent in talents))
    raise MalformedMove
