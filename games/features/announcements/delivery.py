"""Sending each chat what waits for it, on a thread of its own so that it holds nothing else up."""

import logging
import threading
from datetime import timedelta

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone, translation

from games.features.announcements import services
from games.features.announcements.chats import address_of, all_chats
from games.features.announcements.models import Announcement, Fault, GroupChat
from games.features.announcements.wording import message_of, title

# The pause grows while messages or failures follow each other, and starts afresh after a lull.
PAUSE_SECONDS = [15, 30, 60, 120, 300]
LULL = timedelta(minutes=5)
# Apprise doesn't pass `Retry-After` on.
SECONDS_AFTER_429 = 30
# After this time, the process that was sending is presumed dead.
LONGEST_SEND = timedelta(minutes=5)
STALE_AFTER = timedelta(days=1)
MOST_AT_ONCE = 500

logger = logging.getLogger(__name__)


def send_due_announcements() -> None:
    running = {thread.name for thread in threading.enumerate()}
    for chat in due_chats():
        if (name := f"announce-{chat.pk}") not in running:
            threading.Thread(target=_deliver_alone, args=[chat], name=name, daemon=True).start()


def due_chats() -> list[GroupChat]:
    ready = (chat for chat in all_chats() if not chat.is_stopped and chat.next_at <= timezone.now())
    return [chat for chat in ready if _waiting_for(chat).exists()]


def deliver(chat: GroupChat) -> None:
    row, now = GroupChat.objects.filter(pk=chat.pk), timezone.now()
    if not row.filter(next_at=chat.next_at).update(next_at=now + LONGEST_SEND):
        return
    waiting = _waiting_for(chat).select_related("match__host").prefetch_related("match__seats")
    news = list(waiting.order_by("pk")[:MOST_AT_ONCE])
    with translation.override(chat.language):
        text = message_of([one for one in news if one.topic not in chat.topics_off])
    if not text:
        _mark_done(chat, news)
        row.update(next_at=chat.next_at)
        return
    heading = title()
    # A service may take minutes, and the pool has few connections.
    if not connection.in_atomic_block:
        connection.close()
    fault = services.send(address_of(chat), text, heading)
    if fault:
        logger.warning("An announcement did not reach the group chat “%s”: %s.", chat, fault.value)
    if fault not in {Fault.DOWN, Fault.TOO_FAST}:
        _mark_done(chat, news)
    streak = 0 if now - chat.next_at > LULL else min(chat.streak, len(PAUSE_SECONDS) - 1)
    pause = max(PAUSE_SECONDS[streak], SECONDS_AFTER_429 if fault == Fault.TOO_FAST else 0)
    row.update(
        next_at=timezone.now() + timedelta(seconds=pause),
        streak=streak + 1,
        fault=fault or "",
        sent_at=chat.sent_at if fault else now,
    )


def forget_old_announcements() -> None:
    Announcement.objects.filter(created_at__lt=timezone.now() - STALE_AFTER).delete()


def _deliver_alone(chat: GroupChat) -> None:
    try:
        deliver(chat)
    except Exception:
        logger.exception("Announcing in the group chat “%s” failed.", chat)
    finally:
        connection.close()


def _waiting_for(chat: GroupChat) -> QuerySet[Announcement]:
    since = max(chat.since, timezone.now() - STALE_AFTER)
    return Announcement.objects.filter(created_at__gte=since).exclude(done_in=chat)


@transaction.atomic
def _mark_done(chat: GroupChat, news: list[Announcement]) -> None:
    """The chat, or a table, may have been deleted while the message was under way."""
    if GroupChat.objects.select_for_update().filter(pk=chat.pk).first():
        kept = Announcement.objects.filter(pk__in=[one.pk for one in news])
        done = Announcement.done_in.through
        done.objects.bulk_create(
            (done(announcement=one, groupchat=chat) for one in kept), ignore_conflicts=True
        )
