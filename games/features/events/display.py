"""What the event's page and the projector's page show."""

from datetime import timedelta
from math import ceil
from typing import Any, TypeVar

from django.http import HttpRequest
from django.utils import timezone

from accounts.guests import current_user
from games.features.alerts.actions import with_page_open
from games.features.events.models import Event, Participant
from games.features.events.overview import (
    Overview,
    Round,
    Table,
    names_in,
    overview_of,
    season_table,
)
from games.features.events.rounds import draft_of, players_needed
from games.features.events.times import date_of_round, round_ends_at, round_opens_at
from games.http.links import is_localhost_link, shareable
from games.matches.store.finding import find_match

TABLES_ON_A_SCREEN, LINES_ON_A_SCREEN = 6, 14
POLLS_A_SCREEN = 3
MINUTE = timedelta(minutes=1)

Row = TypeVar("Row")


def event_context(request: HttpRequest, event: Event) -> dict[str, Any]:
    user, context = current_user(request), _shared_context(request, event)
    overview: Overview = context["overview"]
    own = event.participants.filter(user=user).first() if user else None
    current, runs_it = context["current"], event.is_run_by(user)
    context |= {
        "own": own,
        "is_in": own is not None and not own.withdrawn,
        "own_table": own and current and _table_of(own, current),
        "own_bye": own and current and any(player.person == own.pk for player in current.byes),
        "runs_it": runs_it,
        "can_join": not (
            event.is_over or event.round >= event.rounds or (own and own.removed and not runs_it)
        ),
        "rounds": [(each, _with_progress(each.tables, runs_it)) for each in overview.rounds[::-1]],
        "coming": [
            (number, event.game_of(number), date_of_round(event, number), event.is_final(number))
            for number in range(event.next_round, 0 if event.is_over else event.rounds + 1)
        ],
        "opens_at": round_opens_at(event),
        "limit_seconds": 60 * (event.round_minutes or 0),
        "season": season_table(event),
    }
    return context | (_organiser_context(event, overview) if runs_it else {})


def projector_context(request: HttpRequest, event: Event, poll: int) -> dict[str, Any]:
    """What doesn't fit on one screen is shown in turns."""
    context, screen = _shared_context(request, event), poll // POLLS_A_SCREEN
    overview, current = context["overview"], context["current"]
    tables = _screenful(current.tables if current else [], TABLES_ON_A_SCREEN, screen)
    ends_at, is_joinable = context["ends_at"], event.round < event.rounds and not event.is_over
    return context | {
        "next_poll": poll + 1,
        "tables": _with_progress(tables, wanted=True),
        "lines": _screenful(overview.standings, LINES_ON_A_SCREEN, screen),
        "shows_code": is_joinable and (event.is_public or event.is_run_by(current_user(request))),
        "time_left": ends_at and MINUTE * max(1, ceil((ends_at - timezone.now()) / MINUTE)),
    }


def _shared_context(request: HttpRequest, event: Event) -> dict[str, Any]:
    overview, link = overview_of(event), shareable(request, event.get_absolute_url())
    return {
        "event": event,
        "overview": overview,
        "current": overview.rounds[-1] if overview.rounds else None,
        "ends_at": round_ends_at(event),
        "link": link,
        "only_here": is_localhost_link(link),
    }


def _organiser_context(event: Event, overview: Overview) -> dict[str, Any]:
    people = {one: name for one, name in names_in(event).items() if one.user_id}
    reachable = with_page_open([one.user_id for one in people if one.user_id])
    return {
        "people": [
            (one, name, one.user_id in reachable or one.is_program or event.is_league)
            for one, name in sorted(people.items(), key=lambda pair: pair[1].casefold())
            if one.removed or not one.withdrawn or one.user_id == event.deputy_id
        ],
        "needed": players_needed(event),
        "has_draft": draft_of(event) is not None,
    }


def _table_of(own: Participant, current: Round) -> Table | None:
    seated = (t for t in current.tables if any(player.person == own.pk for player in t.players))
    return next((table for table in seated if table.state == "playing"), None)


def _with_progress(tables: list[Table], wanted: bool) -> list[tuple[Table, int | None]]:
    return [(t, _percent_played(t) if wanted and t.state == "playing" else None) for t in tables]


def _percent_played(table: Table) -> int | None:
    """This is worked out from a spectator's view, so it gives no secret away."""
    loaded = find_match(table.match_id)
    try:
        share = loaded.game.progress(loaded.game.view(loaded.state, None))
    except Exception:
        # Rules that fail at one table must not take the whole event's page down.
        return None
    return None if share is None else round(100 * share)


def _screenful(rows: list[Row], length: int, screen: int) -> list[Row]:
    start = length * (screen % max(1, ceil(len(rows) / length)))
    return rows[start : start + length]
