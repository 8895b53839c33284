from collections.abc import Sequence
from typing import Any

from msgspec import Struct


class Result(Struct, frozen=True):
    """Ranks and scores, by seat."""

    ranks: tuple[int, ...]
    scores: tuple[int, ...]


def ranks_by(merits: Sequence[Any]) -> tuple[int, ...]:
    """A rank is one more than the number of seats whose merit is strictly greater."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)
