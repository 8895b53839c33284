"""Writing announcements. Each is stored in the transaction that causes it, and sent later."""

from collections.abc import Callable

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.models import User
from games.features.announcements.chats import is_wanted
from games.features.announcements.models import Announcement, Topic
from games.matches.models import Match, Status
from games.matches.refusals import Conflict, Forbidden
from games.matches.store.editing import edit_match
from games.matches.store.loaded_match import LoadedMatch


def announce(topic: Topic, words: Callable[[], str], path: str = "") -> None:
    """Say something in the chats that take this topic, with a link to a page of the site.

    `words` is called in each language. Whatever it returns is sent as harmless plain text.
    """
    if is_wanted(topic):
        texts = {}
        for language, _name in settings.LANGUAGES:
            with translation.override(language):
                texts[language] = str(words())
        Announcement.objects.create(topic=topic, words=texts, path=path)


def announce_listed_table(loaded: LoadedMatch) -> None:
    match = loaded.match
    if match.listed and match.status == Status.OPEN:
        is_new = match._state.adding or "listed" in match.changed_fields()
        if is_new and is_wanted(Topic.TABLES) and not is_announced(match):
            Announcement.objects.create(topic=Topic.TABLES, match_id=match.id)


def announce_result(loaded: LoadedMatch) -> None:
    if loaded.match.listed and is_wanted(Topic.RESULTS):
        Announcement.objects.create(topic=Topic.RESULTS, match_id=loaded.match.id)


def announce_private_table(match_id: str, user: User) -> None:
    with edit_match(match_id) as loaded:
        match = loaded.match
        if user.pk != match.host_id:
            raise Forbidden(_("Only the host can do that."))
        if match.status != Status.OPEN or loaded.is_full:
            raise Conflict(_("This table has no free seat to announce."))
        if not is_wanted(Topic.TABLES):
            raise Conflict(_("This site announces no tables."))
        Announcement.objects.update_or_create(
            topic=Topic.TABLES, match_id=match.id, defaults={"asked_by_host": True}
        )


def is_announced(match: Match) -> bool:
    return Announcement.objects.filter(topic=Topic.TABLES, match_id=match.id).exists()
