"""Going through the searches, once a second: ending the stale ones, and pairing the others."""

from datetime import datetime, timedelta
from itertools import islice

from django.conf import settings
from django.db.models import F
from django.db.models.functions import Least
from django.utils import timezone

from accounts.conduct.blocks import blocks_among
from games.catalog import current_games
from games.features.alerts.models import online_ids
from games.features.matchmaking.actions import end_searches
from games.features.matchmaking.models import (
    ReadyCheck,
    Search,
    all_searches,
    present_searches,
    searches_locked,
)
from games.features.matchmaking.pairing import Candidate, groups
from games.features.matchmaking.ready_checks import TIME_TO_ANSWER, ask
from games.features.matchmaking.status import show_status
from games.features.ratings.models import FIRST_POINTS, Rating
from games.matches.clocks.heartbeat import site_was_up_at
from games.matches.models import Speed
from games.matches.setup.admission import obstacle_to_new_matches

UNTIL_OFFERS = timedelta(minutes=1)
# Long enough to answer a message in another app, or for every page to reconnect after a restart.
UNTIL_DROPPED = timedelta(minutes=1)
# A longer gap between two rounds means that the site was down.
LONGEST_GAP = timedelta(seconds=5)
# A round is one transaction, and on SQLite every move waits for it.
MOST_CHANGED, MOST_COMPARED = 10, 300


def go_through_searches() -> None:
    if not (Search.objects.exists() and site_was_up_at(timezone.now())):
        return
    with searches_locked() as latest:
        now = timezone.now()
        if now - latest.at > LONGEST_GAP:
            _give_back(latest.at, now)
        latest.at = now
        latest.save()
        Search.objects.filter(user__in=online_ids()).update(seen_at=now)
        _end_stale_searches(now)
        _make_offers(now)
        if not obstacle_to_new_matches():
            _pair()


def _give_back(since: datetime, now: datetime) -> None:
    Search.objects.update(seen_at=Least(F("seen_at") + (now - since), now))
    ReadyCheck.objects.update(answer_by=now + TIME_TO_ANSWER)


def _end_stale_searches(now: datetime) -> None:
    late = ReadyCheck.objects.filter(answer_by__lte=now).order_by("pk")[:MOST_CHANGED]
    end_searches(all_searches().filter(ready_check__in=list(late), is_ready=False), "missed")
    unasked = all_searches().filter(ready_check=None)
    gone = unasked.filter(seen_at__lt=now - UNTIL_DROPPED, notifies=False)
    end_searches(gone[:MOST_CHANGED], "away")
    end_searches(unasked.filter(ends_at__lte=now)[:MOST_CHANGED], "expired")


def _make_offers(now: datetime) -> None:
    since = now - UNTIL_OFFERS * settings.TIME_SCALE
    waiting = all_searches().filter(has_offers=False, ready_check=None, started_at__lte=since)
    for search in waiting[:MOST_CHANGED]:
        search.has_offers = True
        search.save(update_fields=["has_offers"])
        show_status(search)


def _pair() -> None:
    searches = {s.pk: s for s in present_searches().filter(ready_check=None)[:MOST_COMPARED]}
    if len(searches) < 2:
        return
    ratings = Rating.objects.filter(user__in=searches, speed=Speed.LIVE)
    points = {(rating.user_id, rating.game): rating.points for rating in ratings}
    candidates = [
        Candidate(
            user_id,
            {game: points.get((user_id, game), FIRST_POINTS) for game in search.games},
            accepts_bots=search.accepts_bots,
            has_waited=search.has_offers,
        )
        for user_id, search in searches.items()
    ]
    seat_counts = {slug: game.seat_counts for slug, game in current_games().items()}
    for group in islice(groups(candidates, seat_counts, blocks_among(searches)), MOST_CHANGED):
        ask([searches[person.user_id] for person in group.people], group.game, group.bots)
