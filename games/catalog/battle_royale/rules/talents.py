"""The talents, and what each of them changes."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import Literal, get_args

from msgspec import Struct

from games.catalog.battle_royale.rules.cards import EFFECTS, Card
from games.engine.game import Seat

Talent = Literal["swift", "brawler", "sure-footed", "planner"]

TALENTS: tuple[Talent, ...] = get_args(Talent)


class Abilities(Struct, frozen=True):
    """The numbers that a talent can change. `risk` is that of a launched warrior being out."""

    # A card for at most this many warriors moves one more.
    swift_up_to: int = 0
    risk: Fraction = Fraction(1, 2)
    full_hand: int = 4

    def moves_allowed(self, card: Card) -> int:
        warriors = EFFECTS[card].warriors
        return warriors + (warriors <= self.swift_up_to)


@cache
def abilities_of(talent: Talent | None, even: bool, seats: int) -> Abilities:
    match talent:
        case "swift":
            return Abilities(swift_up_to=4 if even else 1)
        case "sure-footed" if even:
            # Two armies lose fewer warriors to explosions, so each escape must count for more.
            return Abilities(risk=Fraction(1 if seats == 2 else 3, 7))
        case "sure-footed":
            return Abilities(risk=Fraction(2, 5))
        case "planner":
            return Abilities(full_hand=7 if even else 5)
        case _:
            return Abilities()


def brawler_among(talents: Sequence[Talent | None], even: bool, mover: Seat) -> Seat | None:
    """The seat that wins level battles in this turn. See `warriors.sides`."""
    seat = talents.index("brawler") if "brawler" in talents else None
    return None if even and seat != mover else seat
