"""Starting, changing and ending a search."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.catalog import current_games
from games.features.alerts.tables import has_just_changed
from games.features.matchmaking.models import ReadyCheck, Search, all_searches, searches_locked
from games.features.matchmaking.status import show_ending, show_status
from games.features.matchmaking.tables import live_match_of, table_over_days
from games.matches.models import Match, Speed, Status
from games.matches.refusals import Conflict, Invalid
from games.matches.setup.admission import require_may_play
from games.matches.store.loaded_match import LoadedMatch

LONGEST_SEARCH = timedelta(hours=2)
LONGEST_WITH_NOTICE = timedelta(hours=12)


def checked_games(slugs: Sequence[str]) -> list[str]:
    if games := [slug for slug in current_games() if slug in slugs]:
        return games
    raise Invalid(_("Tick at least one game."))


def start_search(user: User, games: Sequence[str], *, unhurried: bool = False) -> None:
    """Someone who is searching already keeps their place, and any question that they were asked."""
    chosen = {"games": checked_games(games), "unhurried": unhurried}
    require_may_play(user)
    with searches_locked():
        if live_match_of(user):
            raise Conflict(_("You are in a live match with other people. Finish that one first."))
        now = timezone.now()
        times = {"started_at": now, "seen_at": now, "ends_at": now + LONGEST_SEARCH}
        search, _created = Search.objects.update_or_create(
            user=user, defaults={**chosen, "seen_at": now}, create_defaults=chosen | times
        )
        show_status(search)


def stop_search(user: User) -> None:
    _stop_searches_of([user.pk])


def notify_me(user: User) -> None:
    with searches_locked():
        if search := all_searches().filter(user=user).first():
            search.notifies, search.ends_at = True, timezone.now() + LONGEST_WITH_NOTICE
            search.save(update_fields=["notifies", "ends_at"])
            show_status(search)


def play_over_days(user: User) -> Match:
    """Exchange the search for a seat at a listed table over days."""
    with searches_locked():
        search = all_searches().filter(user=user).first()
        if search is None:
            raise Conflict(_("Your search has ended."))
        match = table_over_days(user, checked_games(search.games))
        end_searches([search])
    return match


def note_visit(user: User) -> None:
    """A page that has no socket shows by its requests that it is still open."""
    Search.objects.filter(user=user).update(seen_at=timezone.now())


def end_searches(searches: Iterable[Search], reason: str = "") -> None:
    """Whoever was asked along with these people searches on. This needs the lock."""
    checks = set()
    for search in searches:
        checks.add(search.ready_check_id)
        show_ending(search, reason)
        search.delete()
    for check in ReadyCheck.objects.filter(pk__in=checks).order_by("pk"):
        call_off(check)


def call_off(check: ReadyCheck) -> None:
    for search in all_searches().filter(ready_check=check):
        was_ready, search.ready_check, search.is_ready = search.is_ready, None, False
        search.save(update_fields=["ready_check", "is_ready"])
        show_status(search, fell_through=was_ready)
    check.delete()


def end_searches_of_players(loaded: LoadedMatch) -> None:
    """Whoever has found people in another way stops searching."""
    match, people = loaded.match, [seat.user_id for seat in loaded.seats if seat.user_id]
    is_live = match.status == Status.PLAYING and match.speed == Speed.LIVE
    if is_live and len(people) > 1 and has_just_changed(match, "status"):
        # Seating takes the searches' lock before any other, so this waits for the commit.
        transaction.on_commit(lambda: _stop_searches_of(people), robust=True)


def hand_over_search(guest: User, heir: User) -> None:
    """The search keeps its place. Its people are asked afresh, as the account may be blocked."""
    if not Search.objects.filter(user=guest).exists():
        return
    with searches_locked():
        for search in all_searches().filter(user=guest):
            end_searches([search])
            if not Search.objects.filter(user=heir).exists():
                search.user, search.ready_check, search.is_ready = heir, None, False
                search.save(force_insert=True)
                show_status(search)


def export_search(user: User) -> dict[str, object]:
    search = Search.objects.filter(user=user).first()
    return {
        "search": search
        and {
            "games": search.games,
            "since": search.started_at.isoformat(),
            "notifies": search.notifies,
        }
    }


def _stop_searches_of(user_ids: list[int]) -> None:
    if Search.objects.filter(user__in=user_ids).exists():
        with searches_locked():
            end_searches(all_searches().filter(user__in=user_ids))
