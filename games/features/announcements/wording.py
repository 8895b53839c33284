"""Putting announcements into one message, in which nobody's name can ping or link."""

import re
from collections.abc import Iterator

from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from games.catalog import find_game
from games.features.alerts.actions import with_page_open
from games.features.announcements.models import Announcement, Topic
from games.features.notifications.sender import site_address
from games.features.site_settings.models import current_look
from games.matches.models import Match, Speed, Status

# Discord takes 2,000 characters, which is the least of the usual services.
LONGEST_MESSAGE, LONGEST_LINE, MOST_LINES = 1800, 800, 10
# No one way of escaping works in every service, but none of them reads a look-alike as markup.
MARKUP = re.compile(r"[@<>\[\]*~`|\\#/]|:(?=\S)|(?<![^\W_])_|_(?![^\W_])")
TO_FULL_WIDTH = 0xFEE0
DOT_IN_A_HOST = re.compile(r"\.(?=[^\W\d]|\d+\.\d)")


def message_of(news: list[Announcement]) -> str:
    """The message is empty if nothing is true any more."""
    lines = list(_lines(news))
    shown = lines[:MOST_LINES]
    while len("\n".join(shown)) > LONGEST_MESSAGE:
        shown.pop()
    if more := len(lines) - len(shown):
        rest = ngettext("And %d more:", "And %d more:", more) % more
        shown.append(f"{rest} {site_address()}/")
    return "\n".join(shown)


def title() -> str:
    """A chat may hear from several sites, so one that has a name of its own gives it."""
    return harmless(current_look().own_name)


def harmless(text: str) -> str:
    text = MARKUP.sub(lambda found: chr(ord(found[0]) + TO_FULL_WIDTH), text)
    return DOT_IN_A_HOST.sub("\N{ONE DOT LEADER}", text)


def _lines(news: list[Announcement]) -> Iterator[str]:
    """Tables come first, since people wait at them. Each host gets one line, for their latest."""
    tables = {
        one.match.host_id: one.match
        for one in news
        if one.match and one.topic == Topic.TABLES and _wants_players(one.match, one.asked_by_host)
    }
    for match in tables.values():
        yield _line(_invitation(match), match.get_absolute_url())
    for one in news:
        if one.match is None:
            yield _line(one.words[get_language()], one.path)
    for one in news:
        if one.match and one.topic == Topic.RESULTS and not one.match.annulled:
            yield _line(_result(one.match), one.match.get_absolute_url())


def _line(text: str, path: str) -> str:
    text = harmless(text)[:LONGEST_LINE]
    return f"{text} {site_address()}{path}" if path else text


def _wants_players(match: Match, asked_by_host: bool) -> bool:
    has_host = not match.host_gone or bool(with_page_open([match.host_id or 0]))
    is_open = match.status == Status.OPEN and has_host and _free_seats(match) > 0
    return is_open and (match.listed or asked_by_host)


def _free_seats(match: Match) -> int:
    return match.seat_count - len(match.seats.all())


def _invitation(match: Match) -> str:
    text = ngettext(
        "%(host)s is looking for %(count)d more player for %(game)s.",
        "%(host)s is looking for %(count)d more players for %(game)s.",
        free := _free_seats(match),
    )
    host = match.host.name if match.host else _("Former player")
    return text % {"host": host, "count": free, "game": _game(match)}


def _result(match: Match) -> str:
    seats = sorted(match.seats.all(), key=lambda seat: (seat.rank or 0, seat.position))
    places = ", ".join(f"{seat.rank}. {seat.shown_name} ({seat.score})" for seat in seats)
    return _("Result of %(game)s: %(places)s") % {"game": _game(match), "places": places}


def _game(match: Match) -> str:
    name = find_game(match.game, match.rules).name
    return f"{name} ({Speed.ASYNC.label})" if match.speed == Speed.ASYNC else name
