"""Changing the deck and the island by touch, and saying how they and the die differ."""

from collections.abc import Callable
from functools import partial

from games.catalog.battle_royale.rules.cards import ACTIONS, EFFECTS, Card
from games.catalog.battle_royale.rules.grid import FILES, FLAG, RANKS, TILES, Tile, distance
from games.catalog.battle_royale.rules.talents import Abilities
from games.catalog.battle_royale.ui.armies import ARMIES
from games.catalog.battle_royale.ui.cards import CardFace, card_face
from games.catalog.battle_royale.ui.words import face_name
from games.engine.options import ListOption, Words
from games.matches.render.language import gettext as _
from games.matches.render.words import exchange

MOST_WARRIORS, MOST_STEPS = 5, 4
EXTRAS = (None, *ACTIONS)


def resize(deck: Words, place: int, warriors: int = 0, steps: int = 0) -> Words:
    card = EFFECTS[deck[place]]
    warriors = min(max(card.warriors + warriors, 1), MOST_WARRIORS)
    steps = min(max(card.steps + steps, 1), MOST_STEPS)
    return (*deck[:place], _card(warriors, steps, card.extra), *deck[place + 1 :])


def next_extra(deck: Words, place: int) -> Words:
    card = EFFECTS[deck[place]]
    extra = EXTRAS[(EXTRAS.index(card.extra) + 1) % len(EXTRAS)]
    return (*deck[:place], _card(card.warriors, card.steps, extra), *deck[place + 1 :])


def sink_or_raise(holes: Words, place: int) -> Words:
    tile = TILES[place]
    return tuple(hole for hole in holes if hole != tile) if tile in holes else (*holes, tile)


CHANGES: dict[tuple[str, str], Callable[[Words, int], Words]] = {
    ("cards", "more-warriors"): partial(resize, warriors=1),
    ("cards", "less-warriors"): partial(resize, warriors=-1),
    ("cards", "more-steps"): partial(resize, steps=1),
    ("cards", "less-steps"): partial(resize, steps=-1),
    ("cards", "extra"): next_extra,
    ("cards", "copy"): lambda deck, place: deck[: place + 1] + deck[place:],
    ("cards", "remove"): lambda deck, place: deck[:place] + deck[place + 1 :],
    ("holes", "toggle"): sink_or_raise,
}


def face_of(card: Card) -> CardFace:
    return card_face(card, ARMIES[0], Abilities())


def grid() -> list[tuple[Tile, int, bool]]:
    """Each tile as it is drawn, from the north, with its place and whether it is on the rim."""
    tiles = [file + rank for rank in reversed(RANKS) for file in FILES]
    return [(tile, TILES.index(tile), distance(tile, FLAG) == 2) for tile in tiles]


def differences(option: ListOption, words: Words) -> list[str]:
    names: dict[str, Callable[[str], str]] = {"cards": _card_name, "die": face_name, "holes": str}
    return [exchange(_(option.label), words, option.words_in({}), names[option.name])]


def _card(warriors: int, steps: int, extra: str | None) -> Card:
    return f"{warriors}x{steps}+{extra}" if extra else f"{warriors}x{steps}"


def _card_name(card: Card) -> str:
    face = face_of(card)
    return f"{face.warriors}×{face.steps} {face.extra_name}".strip()
