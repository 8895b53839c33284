"""Storing a chat message and pushing it to the table."""

from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.hooks import hand_over_rows
from accounts.models import User
from accounts.names import tidy_name
from games.features.chat.lines import line_message
from games.features.chat.models import (
    LONGEST_MESSAGE,
    Message,
    Phrase,
    ReadMark,
    Room,
    player_room_ids,
    room_of,
)
from games.matches.push import send_to_group, table_group
from games.matches.refusals import Forbidden, Invalid
from games.matches.store.finding import find_match
from games.matches.store.loaded_match import LoadedMatch

NEW_ACCOUNT_AGE = timedelta(days=1)

# A hook, which `games/hooks.py` fills.
message_stored: list[Callable[[Message], None]] = []


@transaction.atomic
def say(match_id: str, user: User, *, text: str = "", phrase: str = "") -> Message:
    loaded = find_match(match_id)
    text = "" if phrase else tidy_name(text)
    if user.is_muted:
        raise Forbidden(_("A moderator has muted you."))
    if phrase and phrase not in Phrase.values:
        raise Invalid(_("There is no such phrase."))
    if not (phrase or text):
        raise Invalid(_("Type something first."))
    if text and not may_write(loaded, user):
        raise Forbidden(_("At a listed table, guests and new accounts can use only the phrases."))
    if len(text) > LONGEST_MESSAGE:
        raise Invalid(_("A message holds at most %d characters.") % LONGEST_MESSAGE)
    room = room_of(loaded, user)
    message = loaded.match.messages.create(room=room, author=user, text=text, phrase=phrase)
    for hook in message_stored:
        hook(message)
    group = table_group(match_id)
    transaction.on_commit(
        lambda: send_to_group(group, line_message(loaded, room, message.pk)), robust=True
    )
    return message


def may_write(loaded: LoadedMatch, user: User | None) -> bool:
    """Whether this person may type free text here, and not only phrases. Mutes are not checked."""
    if not loaded.match.listed:
        return True
    if user is None or user.is_guest:
        return False
    return user.is_staff or timezone.now() - user.date_joined >= NEW_ACCOUNT_AGE


def push_chat_changed(loaded: LoadedMatch, room: str) -> None:
    """Make every page fetch the chat again, because earlier lines have changed."""
    players, for_players = sorted(player_room_ids(loaded)), room == Room.PLAYERS
    news = {"type": "chat.changed", "player_ids": players, "for_players": for_players}
    transaction.on_commit(lambda: send_to_group(table_group(loaded.match.id), news), robust=True)


def mark_read(match_id: str, user: User, last_read: int) -> None:
    """The read mark never moves back, since another tab may have read further."""
    here = {"match_id": match_id, "user": user}
    ReadMark.objects.get_or_create(**here, defaults={"last_read": last_read})
    ReadMark.objects.filter(**here, last_read__lt=last_read).update(last_read=last_read)


def hand_over_messages(guest: User, heir: User) -> None:
    guest.messages.update(author=heir)
    hand_over_rows(ReadMark, guest, heir, "match")


def export_messages(user: User) -> dict[str, object]:
    said = user.messages.order_by("pk")
    return {
        "messages": [{"match": m.match_id, "at": m.at.isoformat(), "text": str(m)} for m in said]
    }
