"""The JSON of a push, which the service worker reads."""

from itertools import chain, zip_longest

import msgspec
from django.utils.translation import ngettext

from games.features.notifications.digest import Digest
from games.features.notifications.models import Kind

# A push service takes 4,096 bytes, and encryption uses the rest.
LARGEST_PAYLOAD = 3993
MOST_LINES = 5


def payload_of(digest: Digest) -> bytes:
    message = {
        "title": digest.headline,
        "path": digest.sections[0].lines[0].path,
        "tag": topic_of(digest),
        "count": digest.waiting_count,
    }
    payloads = (
        msgspec.json.encode({**message, "body": _body(digest, most_lines)})
        for most_lines in range(MOST_LINES, -1, -1)
    )
    return next(payload for payload in payloads if len(payload) <= LARGEST_PAYLOAD)


def topic_of(digest: Digest) -> str:
    """A push with a topic replaces the last one of that topic. Only lists of turns have one."""
    only_turns = all(section.kind == Kind.TURN for section in digest.sections)
    return "turn" if only_turns else ""


def _body(digest: Digest, most_lines: int) -> str:
    """Take one line from each section in turn, so that many turns can't crowd out a result."""
    by_depth = chain.from_iterable(zip_longest(*(section.lines for section in digest.sections)))
    lines = [f"{each.game} {each.company}. {each.detail}" for each in by_depth if each][:most_lines]
    more = sum(len(section.lines) + section.left_out for section in digest.sections) - len(lines)
    if more:
        lines.append(ngettext("And %(count)s more", "And %(count)s more", more) % {"count": more})
    return "\n".join(lines)
