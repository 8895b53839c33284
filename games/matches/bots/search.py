"""Searching while a deadline runs: a `strong` bot's pause, or the second before a hint.

The plan waits in the cache. The deadline is met on time whether or not it is there by then.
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
from games.engine.chance import lots
from games.matches.bots import job_queues
from games.matches.bots.jobs import SECONDS_A_TURN, SearchJob
from games.matches.clocks.deadline import Deadline, Kind
from games.matches.models import Match, Seat
from games.matches.play.draft import draft_of
from games.matches.store.loaded_match import Table

# For the task to start and the answer to come back.
SLACK_SECONDS = 0.1
KEPT = timedelta(minutes=10)

logger = logging.getLogger(__name__)


def search_seconds(table: Table, view: Any, kind: Kind, seat: Seat) -> float:
    """How long the search for a deadline of this kind may take, or 0 if it has none."""
    judgement = bots.judgement_of(table.game)
    if judgement and kind == Kind.HINT:
        return SECONDS_A_TURN
    if judgement and kind == Kind.BOT and seat.bot == bots.STRONG:
        return SECONDS_A_TURN * judgement.share(view)
    return 0


def shortest_wait(table: Table, view: Any, kind: Kind, seat: Seat) -> float:
    seconds = search_seconds(table, view, kind, seat)
    return seconds and seconds + SLACK_SECONDS


def wants_thought(table: Table, deadline: Deadline) -> bool:
    cause = deadline.cause
    if cause.seat is None or bots.judgement_of(table.game) is None:
        return False
    seat = table.seats[cause.seat]
    if not (seat.bot == bots.STRONG or cause.kind == Kind.HINT):
        return False
    return bool(search_seconds(table, _view(table, seat), cause.kind, seat))


def ponder(match_id: str) -> None:
    try:
        table = Table.load(match_id)
    except Match.DoesNotExist:
        return
    for deadline in table.deadlines:
        if deadline.cause.seat is not None and wants_thought(table, deadline):
            _start_search(table, table.seats[deadline.cause.seat], deadline)


def pondered(table: Table, seat: Seat) -> Plan:
    """The plan for the seat's open question, or else the move that needs no search."""
    plan = None
    try:
        plan = cache.get(_key(table, seat))
    except Exception as error:
        logger.warning("A plan could not be read, so the move is made without it: %r", error)
    return plan or (bots.choose(table.game, bots.STRONG, _view(table, seat), lots),)


def follow_plan(table: Table, seat: Seat, plan: Plan) -> None:
    """Once its first move is made, the rest answers the next question. A late plan's never is."""
    if plan[1:]:
        transaction.on_commit(partial(_keep, table, seat, plan[1:]), robust=True)


def _start_search(table: Table, seat: Seat, deadline: Deadline) -> None:
    view, match = _view(table, seat), table.match
    seconds = search_seconds(table, view, deadline.cause.kind, seat)
    within = (deadline.at - table.now).total_seconds() - SLACK_SECONDS / 2
    # An empty plan holds the place, so that a task which runs twice searches once.
    if cache.add(_key(table, seat), (), KEPT.total_seconds()):
        job = SearchJob(match.game, match.rules, view)
        job_queues.searches().submit(job, partial(_keep, table, seat), seconds, within)


def _keep(table: Table, seat: Seat, plan: Plan) -> None:
    cache.set(_key(table, seat), plan, KEPT.total_seconds())


def _view(table: Table, seat: Seat) -> Any:
    return table.game.view(draft_of(table, seat).state, seat.position)


def _key(table: Table, seat: Seat) -> str:
    """With the position, since after a restore the log can reach its length by other moves."""
    match, position = table.match, crc32(table.match.snapshot.encode())
    return f"plan:{match.id}:{seat.position}:{match.log_length}:{position}:{seat.draft_edits}"
