"""Shuffles and rolls that a match's secret fixes before the first move."""

import hashlib
import hmac
import secrets
from collections.abc import Iterable, Iterator
from itertools import count
from random import SystemRandom
from typing import TypeVar

T = TypeVar("T")

SECRET_BYTES = 32
WORD_BYTES = 4
WORD_VALUES = 1 << (8 * WORD_BYTES)
# Seat draws, ties and bots must not draw on the match's secret.
system_random = SystemRandom()


def new_secret() -> bytes:
    return secrets.token_bytes(SECRET_BYTES)


def commitment(secret: bytes) -> str:
    """The hash that is shown from the start, while the secret is not."""
    return hashlib.sha256(secret).hexdigest()


class Chance:
    """The randomness behind one chance entry. `draw` counts the chance entries before it.

    Stored records are checked against this algorithm, so it can never change. That is also why
    it does not use `random`, whose algorithms may differ between Pythons.
    """

    def __init__(self, secret: bytes, draw: int) -> None:
        self._words = _words(secret, draw)

    def below(self, bound: int) -> int:
        """One of 0 to bound - 1. Words past the last whole multiple are skipped, to avoid bias."""
        limit = WORD_VALUES - WORD_VALUES % bound
        return next(word for word in self._words if word < limit) % bound

    def shuffled(self, pieces: Iterable[T]) -> list[T]:
        stack = list(pieces)
        for last in range(len(stack) - 1, 0, -1):
            other = self.below(last + 1)
            stack[last], stack[other] = stack[other], stack[last]
        return stack


def _words(secret: bytes, draw: int) -> Iterator[int]:
    for block in count():
        digest = hmac.digest(secret, draw.to_bytes(8) + block.to_bytes(8), "sha256")
        for start in range(0, len(digest), WORD_BYTES):
            yield int.from_bytes(digest[start : start + WORD_BYTES])
