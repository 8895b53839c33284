"""Reports that the site files by itself. A moderator judges them; they never punish anyone."""

from datetime import timedelta
from typing import Any

from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from games.features.chat.models import Message
from games.features.moderation import patterns
from games.features.moderation.models import Ground, Report, Topic
from games.features.moderation.reports import file_report, matter_of
from games.features.moderation.word_list import listed_word_in
from games.features.site_settings.models import configuration
from games.matches.models import Match, Seat
from games.matches.store.loaded_match import LoadedMatch

QUIET_AFTER_A_REPORT = timedelta(days=30)
PATTERNS = {
    Ground.REACTIONS: patterns.inhuman_reactions,
    Ground.QUITTING: patterns.frequent_quitting,
    Ground.FEEDING: patterns.fed_wins,
}


def watch_message(message: Message) -> None:
    if word := message.text and listed_word_in(message.text, configuration().word_list):
        about: dict[str, Any] = {"remark": word, "match": message.match, "message": message}
        file_report(None, message.author, Topic.MESSAGE, Ground.WORD, **about)


def watch_name(user: User, **kwargs: Any) -> None:
    word = listed_word_in(user.name, configuration().word_list, anywhere=True)
    if word and not _reported_lately(matter_of(user, Topic.NAME, user.name)):
        file_report(None, user, Topic.NAME, Ground.WORD, remark=word)


def watch_table_name(loaded: LoadedMatch) -> None:
    match = loaded.match
    if not match.name or match._state.adding or "name" not in match.changed_fields():
        return
    if match.host and (word := listed_word_in(match.name, configuration().word_list)):
        file_report(None, match.host, Topic.CONDUCT, Ground.WORD, remark=word, match=match)


def watch_companion_name(owner: User, match: Match, name: str) -> None:
    if word := listed_word_in(name, configuration().word_list, anywhere=True):
        file_report(None, owner, Topic.CONDUCT, Ground.WORD, remark=f"{word}: {name}", match=match)


def watch_event_name(organiser: User, event_id: str, name: str) -> None:
    if word := listed_word_in(name, configuration().word_list):
        file_report(None, organiser, Topic.EVENT, Ground.WORD, remark=word, event=(event_id, name))


def watch_set_name(author: User, set_id: str, name: str) -> None:
    if word := listed_word_in(name, configuration().word_list):
        file_report(
            None, author, Topic.NUMBERS, Ground.WORD, remark=word, number_set=(set_id, name)
        )


def watch_result(match_id: str) -> None:
    seats = Seat.objects.filter(Q(placing__isnull=False) | Q(abort_counts=True), match=match_id)
    for seat in seats.select_related("user", "match"):
        for ground, pattern in PATTERNS.items():
            if not seat.user or not (figures := pattern(seat)):
                continue
            if not _reported_lately(matter_of(seat.user, Topic.CONDUCT, ground)):
                file_report(
                    None, seat.user, Topic.CONDUCT, ground, match=seat.match, figures=figures
                )


def _reported_lately(matter: str) -> bool:
    since = timezone.now() - QUIET_AFTER_A_REPORT
    return Report.objects.filter(matter=matter, opened_at__gt=since).exists()
