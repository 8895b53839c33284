"""A digest as the service worker reads it."""

import msgspec

from games.notifications.digest import Digest
from games.notifications.models import Kind

# What is left of a push service's 4,096 bytes after encryption.
LARGEST_PAYLOAD = 3993
MOST_LINES = 5


def payload_of(digest: Digest) -> bytes:
    lines = [line for section in digest.sections for line in section.lines][:MOST_LINES]
    message = {
        "title": digest.headline,
        "path": lines[0].path,
        "tag": topic_of(digest),
        "count": digest.waiting_count,
    }
    while True:
        body = "\n".join(f"{line.game} {line.company}. {line.detail}" for line in lines)
        payload = msgspec.json.encode({**message, "body": body})
        if len(payload) <= LARGEST_PAYLOAD:
            return payload
        lines.pop()


def topic_of(digest: Digest) -> str:
    """A list of waiting matches replaces the list before it. Other news is told only once."""
    only_turns = all(section.kind == Kind.TURN for section in digest.sections)
    return "turn" if only_turns else ""
