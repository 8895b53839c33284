"""Copies of a name and of what was said, as plain JSON."""

from typing import Any

from accounts.models import User
from games.matches.models import Match
from games.moderation.chat import Message, Room

LINES_BEFORE, LINES_AFTER = 10, 5


def evidence_of(subject: User, match: Match | None, message: Message | None) -> dict[str, Any]:
    evidence: dict[str, Any] = {"name": subject.name}
    if match:
        evidence["lines"] = [
            {
                "name": line.author.name,
                "text": str(line),
                "by_subject": line.author_id == subject.pk,
                "reported": line == message,
            }
            for line in _context(match, message)
        ]
    return evidence


def _context(match: Match, message: Message | None) -> list[Message]:
    room = match.messages.filter(room=message.room if message else Room.PLAYERS)
    lines = room.select_related("author").order_by("pk")
    before = lines.filter(pk__lte=message.pk) if message else lines
    after = lines.filter(pk__gt=message.pk)[:LINES_AFTER] if message else []
    return [*reversed(before.reverse()[: LINES_BEFORE + 1]), *after]
