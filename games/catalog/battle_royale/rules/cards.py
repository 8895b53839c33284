"""The cards. Each is written as its name, and `EFFECTS` says what it does."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct

Card = str
Cards = tuple[Card, ...]
Action = Literal["battle", "shift", "explosion"]
Face = Action | Literal["choice"]

ACTIONS: tuple[Action, ...] = get_args(Action)
FACES: tuple[Face, ...] = (*ACTIONS, "choice")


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
SPECIAL_CARDS = {
    "2x2+diagonal": Effect(2, 2, diagonal=True),
    "2x1+command": Effect(2, 1, command=True),
}
EFFECTS = PLAIN_CARDS | SPECIAL_CARDS
_PLACE = {card: place for place, card in enumerate(EFFECTS)}


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_PLACE.__getitem__))
