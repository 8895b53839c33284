"""Asking a group "Ready?", and seating it once everyone is."""

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.conduct.blocks import blocks_among
from accounts.models import User
from games.features.alerts.actions import take_to
from games.features.matchmaking.actions import call_off, end_searches
from games.features.matchmaking.models import ReadyCheck, Search, all_searches, searches_locked
from games.features.matchmaking.status import SECONDS_TO_ANSWER, show_status
from games.features.matchmaking.tables import begin_match, live_match_of, may_play_rated
from games.matches.models import Match
from games.matches.refusals import Refused
from games.matches.setup.admission import obstacle_to_new_matches, obstacle_to_playing

TIME_TO_ANSWER = timedelta(seconds=SECONDS_TO_ANSWER)


def ask(searches: Sequence[Search], game: str, bots: int) -> None:
    """This needs the lock."""
    if barred := [s for s in searches if obstacle_to_playing(s.user, rated=False)]:
        end_searches(barred, "refused")
        return
    check = ReadyCheck.objects.create(
        game=game,
        bots=bots,
        rated=not bots and all(may_play_rated(search.user) for search in searches),
        answer_by=timezone.now() + TIME_TO_ANSWER,
    )
    Search.objects.filter(pk__in=[search.pk for search in searches]).update(ready_check=check)
    for search in searches:
        search.ready_check = check
        show_status(search)


def say_ready(user: User, check_id: int) -> Match | None:
    """Return the match, if this was the last answer. One that comes late or twice does nothing."""
    with searches_locked():
        searches = list(all_searches().filter(ready_check=check_id))
        own = next((search for search in searches if search.user == user), None)
        if own is None or own.ready_check is None or own.is_ready:
            return None
        own.is_ready = True
        own.save(update_fields=["is_ready"])
        if all(search.is_ready for search in searches):
            return _seat(own.ready_check, searches)
        show_status(own)
        return None


def wait_for_people(user: User, check_id: int) -> None:
    """Turn down a table with bots, and be offered no more of those."""
    with searches_locked():
        search = all_searches().filter(user=user, ready_check=check_id).first()
        if search and search.ready_check and search.ready_check.bots:
            search.accepts_bots = False
            search.save(update_fields=["accepts_bots"])
            call_off(search.ready_check)


def _seat(check: ReadyCheck, searches: list[Search]) -> Match | None:
    """All is checked again, since half a minute is time enough for a block or another match."""
    user_ids = [search.user_id for search in searches]
    if playing := [search for search in searches if live_match_of(search.user)]:
        end_searches(playing)
    elif (
        obstacle_to_new_matches()
        or blocks_among(user_ids)
        or any(obstacle_to_playing(search.user, rated=check.rated) for search in searches)
    ):
        call_off(check)
    else:
        try:
            with transaction.atomic():
                match = begin_match(check, searches)
        except Refused:
            # The first is the host, and has as many tables as one may have.
            end_searches(searches[:1], "refused")
            return None
        end_searches(searches)
        take_to(user_ids, match.get_absolute_url())
        return match
    return None
