"""Closing the sockets of logins that have ended, in case the push that says so was lost."""

from datetime import timedelta
from itertools import count
from typing import Any

from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import User
from games.features.alerts.socket import AlertSocket
from games.http.process import process
from games.http.socket import SiteSocket

CHECKED_EVERY = timedelta(seconds=5)
# There may be thousands of sockets that only get alerts. They take turns, a twelfth at a time.
QUIET_TURNS = 12
# Moves go on between one batch and the next.
BATCH = 200
# Every login is tied to the password, even a guest's, which is replaced with their link.
CHECKED_FIELDS = (
    "password",
    "is_active",
    "muted_until",
    "unrated_until",
    "suspended_until",
    "banned_until",
)

# The key of a session, and its user as they were when the socket opened.
Login = tuple[str, User]

_turns = count()


async def close_ended_logins() -> None:
    """Close each socket whose login or sanctions have changed. Its page then reconnects."""
    turn = next(_turns)
    logins = {
        socket: (socket.scope["session"].session_key, user)
        for socket in SiteSocket.open_here
        if socket.is_for_a_page
        and (user := socket.user)
        and (not isinstance(socket, AlertSocket) or (turn + user.pk) % QUIET_TURNS == 0)
    }
    sockets = list(logins)
    for start in range(0, len(sockets), BATCH):
        batch = sockets[start : start + BATCH]
        valid = await process.call(still_valid, [logins[socket] for socket in batch])
        for socket, is_valid in zip(batch, valid, strict=True):
            if not is_valid:
                await socket.tell({"type": "login.changed"})


def still_valid(logins: list[Login]) -> list[bool]:
    sessions = Session.objects.filter(
        pk__in={key for key, _user in logins}, expire_date__gt=timezone.now()
    )
    keys = set(sessions.values_list("pk", flat=True))
    users = User.objects.filter(pk__in={user.pk for _key, user in logins})
    stored = set(users.values_list("pk", *CHECKED_FIELDS))
    return [key in keys and _checked_values(user) in stored for key, user in logins]


def _checked_values(user: User) -> tuple[Any, ...]:
    return user.pk, *(getattr(user, field) for field in CHECKED_FIELDS)
