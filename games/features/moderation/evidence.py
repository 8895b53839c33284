"""The copies of a name and of chat lines that a complaint keeps, as plain JSON."""

from typing import Any

from accounts.models import User
from games.features.chat.models import Message, Room
from games.matches.models import Match

LINES_BEFORE, LINES_AFTER = 10, 5


def name_at(match: Match | None, user: User) -> str:
    """A guest who takes another name keeps the old one at the tables where they sit."""
    seat = match.seats.filter(user=user).first() if match else None
    return seat.name if seat else user.name


def evidence_of(subject: User, match: Match | None, message: Message | None) -> dict[str, Any]:
    evidence: dict[str, Any] = {"name": name_at(match, subject)}
    if match and match.name and match.host_id == subject.pk:
        evidence["table_name"] = match.name
    if match:
        companions = match.seats.filter(device_owner=subject).order_by("position")
        if names := list(companions.values_list("name", flat=True)):
            evidence["companions"] = names
        seated = dict(match.seats.values_list("user", "name"))
        evidence["room"] = message.room if message else Room.PLAYERS
        evidence["lines"] = [
            {
                "name": seated.get(line.author_id, line.author.name),
                "text": str(line),
                "by_subject": line.author_id == subject.pk,
                "reported": line == message,
            }
            for line in _context(match, evidence["room"], message)
        ]
    return evidence


def _context(match: Match, room: str, message: Message | None) -> list[Message]:
    lines = match.messages.filter(room=room).select_related("author").order_by("pk")
    before = lines.filter(pk__lte=message.pk) if message else lines
    after = lines.filter(pk__gt=message.pk)[:LINES_AFTER] if message else []
    return [*reversed(before.reverse()[: LINES_BEFORE + 1]), *after]
