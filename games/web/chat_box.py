"""A table's chat, as one reader sees it."""

from typing import Any

from accounts.models import User
from games.actions.talking import may_write
from games.matches.scene import scene_of
from games.matches.table import Table
from games.moderation.chat import LONGEST_MESSAGE, Message, Phrase, room_of, seen_by, unread_by

MOST_SHOWN = 100


def chat_box(table: Table, user: User | None) -> dict[str, Any]:
    here = {"match": table.match, "room": room_of(table, user)}
    latest = seen_by(user).filter(**here).select_related("author").order_by("-pk")[:MOST_SHOWN]
    lines: list[Message] = list(latest)[::-1]
    chairs = scene_of(table).chairs if lines else ()
    # A chair's name tells namesakes apart.
    names = {seat.user_id: chair.name for seat, chair in zip(table.seats, chairs, strict=False)}
    return {
        **here,
        "lines": [(names.get(line.author_id, line.author.name), line) for line in lines],
        "last": lines[-1].pk if lines else 0,
        "unread": unread_by(user).filter(**here).count() if user and lines else 0,
        "may_write": may_write(table, user),
        "phrases": Phrase.choices,
        "longest": LONGEST_MESSAGE,
    }
