"""Searching for a move in the background, during a strong bot's pause or before a hint.

The resulting plan is kept in the cache. The deadline is met on time, with or without the plan.
"""

import logging
from datetime import timedelta
from functools import partial
from typing import Any
from zlib import crc32

from django.core.cache import cache
from django.db import transaction

from games.catalog import bots
from games.engine.bots import Plan
from games.engine.chance import system_random
from games.matches.bots import job_queues
from games.matches.bots.jobs import SECONDS_A_TURN, SearchJob
from games.matches.clocks.deadline import Deadline, Kind
from games.matches.models import Match, Seat
from games.matches.play.draft import draft_of
from games.matches.store.loaded_match import LoadedMatch

# The task needs this long to start, and the answer to come back.
SLACK_SECONDS = 0.1
KEPT = timedelta(minutes=10)

logger = logging.getLogger(__name__)


def search_seconds(loaded: LoadedMatch, view: Any, kind: Kind, seat: Seat) -> float:
    """How long the search for a deadline of this kind may take, or 0 if it has none."""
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


def searched_plan(loaded: LoadedMatch, seat: Seat) -> Plan:
    """The plan for the seat's open question, or else the move that needs no search."""
    plan = None
    try:
        plan = cache.get(_key(loaded, seat))
    except Exception as error:
        logger.warning("A plan could not be read, so the move is made without it: %r", error)
    return plan or (bots.choose(loaded.game, bots.STRONG, _view(loaded, seat), system_random),)


def follow_plan(loaded: LoadedMatch, seat: Seat, plan: Plan) -> None:
    """Keep the rest of a plan for the seat's next decision, once its first move is committed."""
    if plan[1:]:
        transaction.on_commit(partial(_cache_plan, loaded, seat, plan[1:]), robust=True)


def _start_search(loaded: LoadedMatch, seat: Seat, deadline: Deadline) -> None:
    view, match = _view(loaded, seat), loaded.match
    seconds = search_seconds(loaded, view, deadline.cause.kind, seat)
    within = (deadline.at - loaded.now).total_seconds() - SLACK_SECONDS / 2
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
