"""Derives every shuffle and roll from a match's secret, which is chosen before the first move."""

import hashlib
import hmac
import secrets
from collections.abc import Iterable, Iterator
from itertools import count
from random import Random, SystemRandom
from typing import TypeVar

T = TypeVar("T")

SECRET_BYTES = 32
WORD_BYTES = 4
WORD_VALUES = 1 << (8 * WORD_BYTES)
# Use this to draw seats, break ties and run bots. Only a daily deal's bots use the secret.
system_random = SystemRandom()


def new_secret() -> bytes:
    return secrets.token_bytes(SECRET_BYTES)


def commitment(secret: bytes) -> str:
    """Return the hash that players see from the start. They see the secret only at the end."""
    return hashlib.sha256(secret).hexdigest()


def daily_random(secret: str, entries: int) -> Random:
    """For a bot's move in a daily deal, in which the same moves must get the same replies."""
    return Random(hmac.digest(bytes.fromhex(secret), b"bot %d" % entries, "sha256"))


class Chance:
    """The randomness behind one chance entry. `draw` counts the chance entries before it.

    Stored records are checked against this algorithm, so it can never change. That is also why
    it does not use `random`, whose algorithms may differ between Pythons.
    """

    def __init__(self, secret: bytes, draw: int) -> None:
        self._words = _words(secret, draw)

    def below(self, bound: int) -> int:
        """Draw a number from 0 to bound - 1. Words from `limit` up are skipped to avoid bias."""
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
