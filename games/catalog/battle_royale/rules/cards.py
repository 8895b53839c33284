"""The cards. Each is written as its name, and `EFFECTS` says what it does."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct

Card = str
Cards = tuple[Card, ...]
Action = Literal["battle", "shift", "explosion"]
Face = Action | Literal["choice"]

ACTIONS: tuple[Action, ...] = get_args(Action)
DIE: tuple[Face, ...] = ("battle", "shift", "explosion", "explosion", "explosion", "choice")


class Effect(Struct, frozen=True):
    """Move up to this many warriors up to this many steps each."""

    warriors: int
    steps: int
    extra: Action | None = None
    diagonal: bool = False
    command: bool = False


MOST_WARRIORS = 5
MOST_STEPS = 4
# Every card that a table can put in its deck.
PLAIN_CARDS = {
    f"{warriors}x{steps}" + (f"+{extra}" if extra else ""): Effect(warriors, steps, extra)
    for extra in (None, "battle", "explosion", "shift")
    for warriors in range(1, MOST_WARRIORS + 1)
    for steps in range(1, MOST_STEPS + 1)
}
STANDARD_CARDS = {
    "1x4": Effect(1, 4),
    "2x2": Effect(2, 2),
    "2x3": Effect(2, 3),
    "3x1": Effect(3, 1),
    "3x2": Effect(3, 2),
    "4x1": Effect(4, 1),
    "5x1": Effect(5, 1),
    "2x1+battle": Effect(2, 1, extra="battle"),
    "1x2+explosion": Effect(1, 2, extra="explosion"),
    "2x2+shift": Effect(2, 2, extra="shift"),
}
SPECIAL_CARDS = {
    "2x2+diagonal": Effect(2, 2, diagonal=True),
    "2x1+command": Effect(2, 1, command=True),
}
EFFECTS = STANDARD_CARDS | SPECIAL_CARDS
ALL_CARDS: Cards = tuple(EFFECTS)


def whole_deck(special_cards: bool) -> Cards:
    return ALL_CARDS if special_cards else tuple(STANDARD_CARDS)


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=ALL_CARDS.index))
