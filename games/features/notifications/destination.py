"""What a mailbox and a browser have in common as places to send a message to."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from django.core.cache import cache

from games.features.notifications.digest import Digest

BACKOFF_SECONDS = 50

logger = logging.getLogger(__name__)


class TryLater(Exception):
    pass


class Destination(Protocol):
    @property
    def key(self) -> str: ...

    def send(self, digest: Digest) -> None:
        """Return when the message is accepted or refused for good. Otherwise raise `TryLater`."""


@contextmanager
def backing_off(server: str) -> Iterator[None]:
    """Skip a failing server for a while, so that its timeout is not repeated for every person."""
    resting = f"notices:resting:{server}"
    if cache.get(resting):
        raise TryLater
    try:
        yield
    except OSError as error:
        # The error's own text may quote a subscription's endpoint.
        logger.warning("Notices are waiting for %s: %s.", server, type(error).__name__)
        cache.set(resting, True, BACKOFF_SECONDS)
        raise TryLater from error
