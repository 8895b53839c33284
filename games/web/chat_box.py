"""A table's chat, as one reader sees it."""

from typing import Any

from accounts.models import User
from games.actions.talking import may_write
from games.matches.table import Table
from games.moderation.chat import LONGEST_MESSAGE, Phrase, room_of, seen_by, unread_by
from games.moderation.transcript import MOST_SHOWN, digest, latest_lines


def chat_box(table: Table, user: User | None) -> dict[str, Any]:
    room = room_of(table, user)
    lines = everyones = latest_lines(table, room, seen_by(None))
    # A line that is said from now on is pushed, and must be neither shown nor counted twice.
    last = everyones[-1].id if everyones else 0
    if user and lines and user.blocks.exists():
        lines = latest_lines(table, room, seen_by(user).filter(pk__lte=last))
    here = {"match": table.match, "room": room}
    return {
        **here,
        "lines": lines,
        "reader_id": user.pk if user else None,
        "last": last,
        "digest": digest(room, everyones),
        "most": MOST_SHOWN,
        "unread": unread_by(user).filter(**here, pk__lte=last).count() if user and lines else 0,
        "may_write": may_write(table, user),
        "phrases": Phrase.choices,
        "longest": LONGEST_MESSAGE,
    }
