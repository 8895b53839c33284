"""The list of chats, from the admin's pages and from TAFEL_ANNOUNCE_URLS, and changes to it."""

import logging
from datetime import timedelta
from hashlib import sha256

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.conduct.staff_log import log_staff_action
from accounts.models import User
from games.features.announcements import services
from games.features.announcements.models import Fault, GroupChat, Topic
from games.features.announcements.wording import title
from games.features.notifications.sender import site_address
from games.features.site_settings.look import NAME
from games.matches.refusals import Conflict, Invalid

MOST_CHATS = 10
SECONDS_FOR_A_TEST = 15
# A chat from the variable gets its row in the worker's first round, which may follow some news.
FIRST_ROUND = timedelta(minutes=1)

logger = logging.getLogger(__name__)


def all_chats() -> list[GroupChat]:
    given = _from_variable()
    chats = GroupChat.objects.filter(~Q(address="") | Q(fingerprint__in=given)).order_by("pk")
    for fingerprint in sorted(given.keys() - {chat.fingerprint for chat in chats}):
        service = services.find_service(given[fingerprint])
        fields = {
            "service": str(service.service_name) if service else "?",
            "fault": "" if service else Fault.INVALID,
            "since": timezone.now() - FIRST_ROUND,
        }
        if service is None:
            logger.warning("TAFEL_ANNOUNCE_URLS has an address of no known service.")
        GroupChat.objects.get_or_create(fingerprint=fingerprint, defaults=fields)
        chats = chats.all()
    return list(chats)


def is_wanted(topic: Topic) -> bool:
    """Whether any chat takes this topic. This only reads, since a move may be waiting."""
    given = _from_variable()
    chats = GroupChat.objects.filter(~Q(address="") | Q(fingerprint__in=given))
    return bool(given.keys() - {chat.fingerprint for chat in chats}) or any(
        topic not in chat.topics_off and not chat.is_stopped for chat in chats
    )


def address_of(chat: GroupChat) -> str:
    return chat.address or _from_variable()[chat.fingerprint]


def add_chat(admin: User, address: str) -> GroupChat:
    if (service := services.find_service(address)) is None:
        raise Invalid(_("That is not the address of a webhook, or an Apprise URL."))
    if len(all_chats()) >= MOST_CHATS:
        raise Conflict(_("The site writes to at most %d chats.") % MOST_CHATS)
    fields = {"address": address, "service": str(service.service_name)}
    with transaction.atomic():
        # A row may be left over from when the variable had this address.
        if address not in settings.ANNOUNCE_URLS:
            GroupChat.objects.filter(fingerprint=_fingerprint(address), address="").delete()
        chat, is_new = GroupChat.objects.get_or_create(
            fingerprint=_fingerprint(address),
            defaults={**fields, "language": translation.get_language()},
        )
        if not is_new:
            raise Conflict(_("That chat is in the list already."))
        log_staff_action(admin, gettext_noop("Added a group chat"), detail=str(chat))
    return chat


@transaction.atomic
def choose_topics(admin: User, chat: GroupChat, topics: list[str], language: str) -> None:
    off = [topic for topic in Topic.values if topic not in topics]
    if (off, language) != (chat.topics_off, chat.language):
        GroupChat.objects.filter(pk=chat.pk).update(topics_off=off, language=language)
        log_staff_action(admin, gettext_noop("Changed what a group chat gets"), detail=str(chat))


@transaction.atomic
def remove_chat(admin: User, chat: GroupChat) -> None:
    if GroupChat.objects.filter(pk=chat.pk).exclude(address="").delete()[0]:
        log_staff_action(admin, gettext_noop("Removed a group chat"), detail=str(chat))


def send_test(chat: GroupChat) -> Fault | None:
    with translation.override(chat.language):
        text = _("This is a test from %(site)s. Announcements will appear here.")
    name = title()
    text = f"{text % {'site': name or NAME}} {site_address()}"
    fault = services.send(address_of(chat), text, name, within=SECONDS_FOR_A_TEST)
    row, now = GroupChat.objects.filter(pk=chat.pk), timezone.now()
    if fault:
        row.update(fault=fault)
    else:
        row.update(fault="", sent_at=now, since=now if chat.is_stopped else chat.since)
    return fault


def _from_variable() -> dict[str, str]:
    return {_fingerprint(address): address for address in settings.ANNOUNCE_URLS}


def _fingerprint(address: str) -> str:
    return sha256(address.encode()).hexdigest()
