"""The talents, and what each of them changes."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, get_args

from games.catalog.battle_royale.rules.cards import EFFECTS, Card
from games.engine.game import Seat

Talent = Literal["swift", "brawler", "sure-footed", "planner"]

TALENTS: tuple[Talent, ...] = get_args(Talent)


def moves_allowed(card: Card, talent: Talent | None) -> int:
    warriors = EFFECTS[card].warriors
    return 2 if warriors == 1 and talent == "swift" else warriors


def risk_of_launch(talent: Talent | None) -> Fraction:
    """The probability that a launched warrior is out."""
    return Fraction(2, 5) if talent == "sure-footed" else Fraction(1, 2)


def full_hand(talent: Talent | None) -> int:
    return 5 if talent == "planner" else 4


def brawler_among(talents: Iterable[Talent | None]) -> Seat | None:
    """The seat that wins tied battles. See `warriors.sides`."""
    return next((seat for seat, talent in enumerate(talents) if talent == "brawler"), None)
