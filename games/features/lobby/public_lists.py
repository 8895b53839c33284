"""The public lists on the front page."""

import logging
from collections.abc import Callable
from typing import TypeVar

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import translation
from django.utils.safestring import SafeString
from msgspec import Struct

from games.features.alerts.actions import with_page_open
from games.features.alerts.tables import host_is_around
from games.matches.clocks.uptime import Presence
from games.matches.models import Match, Seat, Status, seats_in_order
from games.matches.push import send_to_group
from games.matches.render.html import fragment_html
from games.matches.render.player_table import table_for
from games.matches.render.tables import PlayerTable
from games.matches.store.loaded_match import LoadedMatch

T = TypeVar("T")
LONGEST_LIST = 30
SHOWN_SETTINGS = {
    *("name", "seat_count", "speed", "turn_seconds", "options", "wants_rating"),
    *("set_name", "has_other_numbers"),
}

logger = logging.getLogger(__name__)
LOBBY_GROUP = "lobby"


class Lobby(Struct, frozen=True):
    open: list[PlayerTable]
    playing: list[PlayerTable]


def public_lobby() -> Lobby:
    waiting = Match.objects.filter(host_is_around(), listed=True, status=Status.OPEN)
    return Lobby(
        open=tables_of(waiting.order_by("-created_at")[:LONGEST_LIST]),
        playing=tables_of(Match.objects.filter(pk__in=_being_played()).order_by("-created_at")),
    )


def hosts_are_elsewhere() -> QuerySet[Match]:
    """The tables that are in the lobby only while their host has some other page open."""
    return Match.objects.filter(listed=True, status=Status.OPEN, host_gone=True)


def keeps_table_open(loaded: LoadedMatch) -> bool:
    match = loaded.match
    return match.host_gone and bool(match.listed and with_page_open([match.host_id or 0]))


def push_if_changed(loaded: LoadedMatch) -> None:
    match = loaded.match
    if match.listed and not match._state.adding:
        seats = [s.as_stored() for s in loaded.seats + loaded.removed_seats if not s._state.adding]
        before = _entry(match.as_stored(), sorted(seats, key=lambda seat: seat.position))
    else:
        before = None
    has_new_settings = match.listed and SHOWN_SETTINGS.intersection(match.changed_fields())
    if has_new_settings or _entry(match, loaded.seats) != before:
        push_soon()


def tables_of(matches: QuerySet[Match], user_id: int | None = None) -> list[PlayerTable]:
    return describe_matches(lambda loaded: table_for(loaded, user_id), matches)


def describe_matches(describe: Callable[[LoadedMatch], T], matches: QuerySet[Match]) -> list[T]:
    """Describe each match. One whose rules fail is left out, so that the list still shows."""
    lines = []
    for match in matches.prefetch_related(seats_in_order()):
        try:
            lines.append(describe(LoadedMatch(match, list(match.seats.all()))))
        except Exception:
            logger.exception("Match %s is left out of a list.", match.id)
    return lines


def lobby_html(lobby: Lobby) -> SafeString:
    return fragment_html("lobby/lobby.html", lobby=lobby)


def push_soon() -> None:
    transaction.on_commit(_push, robust=True)


def _being_played() -> list[str]:
    """Start from the open sockets, which skips the many idle matches over days."""
    seated = Exists(Seat.objects.filter(match=OuterRef("pk"), connected=True))
    watched = Match.objects.filter(pk__in=Presence.objects.values("match"))
    attended = watched.filter(seated | Q(host_connected=True)).order_by("-created_at")
    rows = attended.values_list("pk", "listed", "status")
    return [pk for pk, listed, status in rows if listed and status == Status.PLAYING][:LONGEST_LIST]


def _entry(match: Match, seats: list[Seat]) -> object:
    """What the lobby shows of a table, for telling whether that has changed."""
    if not match.listed or match.is_over:
        return None
    attended = match.host_connected or any(seat.connected for seat in seats)
    shown = match.status == Status.OPEN or attended
    return (match.status, match.host_gone, [seat.name for seat in seats]) if shown else None


def _push() -> None:
    lobby, html = public_lobby(), {}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            html[language] = lobby_html(lobby)
    send_to_group(LOBBY_GROUP, {"type": "lobby.changed", "html": html})
