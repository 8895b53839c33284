"""A room's latest lines, and each new one as it is pushed."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.utils import translation
from django.utils.safestring import SafeString
from msgspec import Struct

from accounts.models import Block
from games.features.chat.models import Message, player_room_ids, seen_by, words_of
from games.matches.render.html import fragment_html
from games.matches.render.public_table import public_table_of
from games.matches.store.loaded_match import LoadedMatch

LINES_REMEMBERED = 2048
MOST_SHOWN = 100


class Line(Struct, frozen=True):
    match_id: str
    id: int
    author_id: int
    name: str
    text: str
    phrase: str

    def __str__(self) -> str:
        return words_of(self.text, self.phrase)

    @property
    def html(self) -> SafeString:
        return _line_html(translation.get_language(), self.match_id, self.id, self.name, str(self))


@lru_cache(LINES_REMEMBERED)
def _line_html(language: str, match_id: str, line_id: int, name: str, words: str) -> SafeString:
    """The HTML is the same for every reader of a language, so it is rendered only once."""
    return fragment_html("chat/line.html", match_id=match_id, id=line_id, name=name, words=words)


def latest_lines(
    loaded: LoadedMatch, room: str, among: QuerySet[Message], most: int = MOST_SHOWN
) -> list[Line]:
    columns = ("pk", "author", "author__nickname", "author__username", "author__is_guest")
    latest = among.filter(match=loaded.match, room=room).order_by("-pk")
    rows = list(latest.values_list(*columns, "text", "phrase")[:most])
    public_seats = public_table_of(loaded).seats if rows else ()
    # A public seat's name tells players of the same name apart.
    seated = {
        seat.user_id: public_seat.name
        for seat, public_seat in zip(loaded.seats, public_seats, strict=False)
    }
    return [
        Line(loaded.match.id, pk, by, seated.get(by, nick if is_guest else name), text, phrase)
        for pk, by, nick, name, is_guest, text, phrase in reversed(rows)
    ]


def digest(room: str, lines: Sequence[Line]) -> str:
    """A hash that changes when a line is added, hidden or deleted, or its author is renamed."""
    shown = [(line.id, line.name) for line in lines[-MOST_SHOWN:]]
    return sha256(ascii((str(room), shown)).encode()).hexdigest()[:16]


def line_message(loaded: LoadedMatch, room: str, line_id: int) -> dict[str, Any]:
    """A page adds the line if its digest is the one `before`, and otherwise fetches the chat."""
    lines = latest_lines(loaded, room, seen_by(None).filter(pk__lte=line_id), MOST_SHOWN + 1)
    html, author_id = {}, None
    # The line may have been hidden or deleted by now.
    if lines and lines[-1].id == line_id:
        author_id = lines[-1].author_id
        for language, _name in settings.LANGUAGES:
            with translation.override(language):
                html[language] = str.__str__(lines[-1].html)
    return {
        "type": "chat.said",
        "room": str(room),
        "player_ids": sorted(player_room_ids(loaded)),
        "id": line_id,
        "author_id": author_id,
        "muted_by": list(Block.objects.filter(target=author_id).values_list("owner", flat=True)),
        "html": html,
        "before": digest(room, [line for line in lines if line.id != line_id]),
        "after": digest(room, lines),
    }
