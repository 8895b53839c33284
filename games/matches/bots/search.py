"""Searching for a move in the background, during a strong bot's pause or before a hint.

The resulting plan is kept in the cache. A hint comes on time, with whatever has been found by then.
A bot waits for its whole search, so that it is as strong on a slow machine as on a quick one.
"""

import logging
from datetime import timedelta
from functools import partial
from math import inf
from typing import Any
from zlib import crc32

from django.core.cache import cache
from django.db import transaction
from msgspec.structs import replace

from games.catalog import bots
from games.engine.bots import Plan
from games.engine.chance import system_random
from games.matches.bots import job_queues
from games.matches.bots.jobs import SearchJob
from games.matches.clocks.deadline import Deadline, Kind
from games.matches.models import Match, Seat, Speed
from games.matches.play.draft import draft_of
from games.matches.store.loaded_match import LoadedMatch

# About as long as a turn's search takes on an idle machine.
SECONDS_A_TURN = 0.9
# How long a bot may wait for its search after its pause. Without a limit, the queue of an
# overloaded site would grow for ever.
LONGEST_WAIT: dict[str, float] = {Speed.LIVE: 15, Speed.ASYNC: 120}
SHORTEST_DELAY = 0.2
# The task needs this long to start, and the answer to come back.
SLACK_SECONDS = 0.1
KEPT = timedelta(minutes=10)

logger = logging.getLogger(__name__)


def search_seconds(loaded: LoadedMatch, view: Any, kind: Kind, seat: Seat) -> float:
    """How long to allow for the search before a deadline of this kind, or 0 if it has none."""
    evaluator = bots.evaluator_of(loaded.game)
    if evaluator and kind == Kind.HINT:
        return SECONDS_A_TURN
    if evaluator and kind == Kind.BOT and seat.bot == bots.STRONG:
        return SECONDS_A_TURN * evaluator.share(view)
    return 0


def shortest_wait(loaded: LoadedMatch, view: Any, kind: Kind, seat: Seat) -> float:
    seconds = search_seconds(loaded, view, kind, seat)
    return seconds and seconds + SLACK_SECONDS


def needs_search(loaded: LoadedMatch, deadline: Deadline) -> bool:
    cause = deadline.cause
    if cause.seat is None or bots.evaluator_of(loaded.game) is None:
        return False
    seat = loaded.seats[cause.seat]
    if not (seat.bot == bots.STRONG or cause.kind == Kind.HINT):
        return False
    return bool(search_seconds(loaded, _view(loaded, seat), cause.kind, seat))


def start_searches(match_id: str) -> None:
    try:
        loaded = LoadedMatch.load(match_id)
    except Match.DoesNotExist:
        return
    for deadline in loaded.deadlines:
        if deadline.cause.seat is not None and needs_search(loaded, deadline):
            _start_search(loaded, loaded.seats[deadline.cause.seat], deadline)


def searched_plan(loaded: LoadedMatch, seat: Seat, deadline: Deadline) -> Plan:
    """The plan for the seat's open question. It is empty while a bot has to wait for it."""
    try:
        if plan := cache.get(_key(loaded, seat)):
            return tuple(plan)
    except Exception as error:
        logger.warning("A plan could not be read: %r", error)
    if deadline.cause.kind == Kind.BOT and needs_search(loaded, deadline):
        if deadline.waited < LONGEST_WAIT[loaded.match.speed]:
            return ()
        logger.warning("A strong bot in match %s moves without its search.", loaded.match.id)
    return (bots.choose(loaded.game, bots.STRONG, _view(loaded, seat), system_random),)


def wait_for_search(loaded: LoadedMatch, deadline: Deadline) -> None:
    """Look again soon, and less often the longer it takes, since each look is a write."""
    delay = max(SHORTEST_DELAY, deadline.waited / 4)
    at = loaded.now + timedelta(seconds=delay)
    later = replace(deadline, at=at, waited=deadline.waited + delay)
    loaded.deadlines = [later if other == deadline else other for other in loaded.deadlines]


def follow_plan(loaded: LoadedMatch, seat: Seat, plan: Plan) -> None:
    """Keep the rest of a plan for the seat's next decision, once its first move is committed."""
    if plan[1:]:
        transaction.on_commit(partial(_cache_plan, loaded, seat, plan[1:]), robust=True)


def _start_search(loaded: LoadedMatch, seat: Seat, deadline: Deadline) -> None:
    view, match = _view(loaded, seat), loaded.match
    seconds = search_seconds(loaded, view, deadline.cause.kind, seat)
    within = (deadline.at - loaded.now).total_seconds() - SLACK_SECONDS / 2
    if deadline.cause.kind == Kind.BOT:
        seconds, within = inf, max(within, 0) + LONGEST_WAIT[match.speed] - deadline.waited
    # An empty plan holds the place, so that a task which runs twice searches once.
    if cache.add(_key(loaded, seat), (), KEPT.total_seconds()):
        job = SearchJob(match.game, match.rules, view)
        job_queues.searches().submit(job, partial(_cache_plan, loaded, seat), seconds, within)


def _cache_plan(loaded: LoadedMatch, seat: Seat, plan: Plan) -> None:
    cache.set(_key(loaded, seat), plan, KEPT.total_seconds())


def _view(loaded: LoadedMatch, seat: Seat) -> Any:
    return loaded.game.view(draft_of(loaded, seat).state, seat.position)


def _key(loaded: LoadedMatch, seat: Seat) -> str:
    """The key includes the state, since after a restore other moves can reach the same length."""
    match, state = loaded.match, crc32(loaded.match.snapshot.encode())
    return f"plan:{match.id}:{seat.position}:{match.log_length}:{state}:{seat.draft_edits}"
