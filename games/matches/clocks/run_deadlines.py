"""Acting on deadlines that are due. All of this is safe to run twice, or too early."""

from datetime import datetime

from django.db import OperationalError, transaction
from django.utils import timezone

from games.catalog import bots
from games.engine.bots import Plan
from games.engine.game import CLOCK
from games.matches import hooks
from games.matches.bots.search import follow_plan, searched_plan, wait_for_search
from games.matches.clocks.deadline import EARLY, Cause, Deadline, Kind
from games.matches.clocks.heartbeat import site_was_up_at
from games.matches.clocks.plan_deadlines import level_for, ticking
from games.matches.models import Absence, EndedBy, Ending, Match, Seat, Speed, Status
from games.matches.play import judging
from games.matches.play.lifecycle import end_without_result
from games.matches.store.editing import (
    RETRY_AFTER_FAULT,
    edit_match,
    refresh,
    search_soon,
    wake_if_near,
)
from games.matches.store.loaded_match import LoadedMatch

MOST_WOKEN_AT_ONCE = 500


def wake_overdue_matches() -> None:
    overdue = Match.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    for match_id, due_at in overdue.values_list("pk", "due_at")[:MOST_WOKEN_AT_ONCE]:
        wake_if_near(match_id, due_at or timezone.now())


def wake_waiting_tables() -> None:
    """After maintenance, make the sweep start the tables that filled up in the meantime."""
    waiting = Match.objects.filter(status=Status.OPEN, starts_when_full=True)
    waiting.lock()
    waiting.update(due_at=timezone.now())


def meet_deadlines(match_id: str) -> None:
    try:
        while _is_due(match_id) and _meet_next(match_id):
            pass
    except Match.DoesNotExist:
        return
    except OperationalError:
        raise  # That is not this match's fault, so the next sweep tries again.
    except Exception:
        # A match whose rules or bot fail must not take every sweep's time from the others.
        faulty = Match.objects.filter(pk=match_id, due_at__lte=timezone.now())
        faulty.update(due_at=timezone.now() + RETRY_AFTER_FAULT)
        raise


def _is_due(match_id: str) -> bool:
    """A move often comes before the deadline, whose task then need not load the match."""
    return Match.objects.filter(pk=match_id, due_at__lte=timezone.now() + EARLY).exists()


def _meet_next(match_id: str) -> bool:
    seen = LoadedMatch.load(match_id)
    deadline = _next_due(seen)
    if deadline is None:
        if _is_due_without_deadline(seen):
            refresh(match_id)
        return False
    # No lock is held while a bot thinks, so the deadline is checked again afterwards.
    plan = _choose_plan(seen, deadline)
    with edit_match(match_id) as loaded:
        unmoved = loaded.match.log_length == seen.match.log_length
        if unmoved and deadline in ticking(loaded, loaded.deadlines):
            if plan:
                _meet(loaded, deadline, plan)
            else:
                wait_for_search(loaded, deadline)
                # The task or the cache may have been lost. A search is not begun a second time.
                transaction.on_commit(lambda: search_soon(match_id), robust=True)
    return True


def _is_due_without_deadline(loaded: LoadedMatch) -> bool:
    """A match is left so if its rules failed in a change, or it waited for maintenance to end."""
    due_at, deadlines = loaded.match.due_at, ticking(loaded, loaded.deadlines)
    return due_at is not None and due_at <= loaded.now and all(d.at > loaded.now for d in deadlines)


def _next_due(loaded: LoadedMatch) -> Deadline | None:
    due = [d for d in ticking(loaded, loaded.deadlines) if d.at <= loaded.now + EARLY]
    first = min(due, key=lambda deadline: deadline.at, default=None)
    return first if first and site_was_up_at(first.at) else None


def _choose_plan(loaded: LoadedMatch, deadline: Deadline) -> Plan:
    cause = deadline.cause
    if cause.seat is None or cause.move or cause.kind in {Kind.REMIND, Kind.GRACE, Kind.PASS}:
        return (cause.move,)
    seat = loaded.seats[cause.seat]
    level = level_for(seat, cause.kind)
    if cause.kind == Kind.HINT or bots.searches(loaded.game, level):
        return searched_plan(loaded, seat, deadline)
    view = loaded.game.view(loaded.state, cause.seat)
    return (bots.choose(loaded.game, level, view, loaded.bots_random()),)


def _meet(loaded: LoadedMatch, deadline: Deadline, plan: Plan) -> None:
    move = plan[0]
    match deadline.cause:
        case Cause(Kind.TURN, int(position), question) if loaded.match.speed == Speed.ASYNC:
            loaded.seats[position].overdue_on = question
        case Cause(Kind.TURN, int(position), question):
            seat = loaded.seats[position]
            seat.misses_in_a_row, seat.timed_out_on = seat.misses_in_a_row + 1, question
            _move_as_bot(loaded, seat, move, deadline.at)
        case Cause(Kind.BOT, int(position)):
            _move_as_bot(loaded, loaded.seats[position], move, deadline.at)
            follow_plan(loaded, loaded.seats[position], plan)
        case Cause(Kind.FORCED | Kind.LIMIT | Kind.CHORE, int(position)):
            loaded.apply_for(loaded.seats[position], move)
        case Cause(Kind.RULES):
            loaded.apply(CLOCK, move)
        case Cause(Kind.SETTLE):
            judging.resolve_race(loaded)
        case Cause(Kind.ABSENT, user_id=int(user_id)):
            loaded.set_absence(user_id, Absence.LONG)
        case Cause(Kind.UNLIST):
            loaded.match.host_gone = True
        case Cause(Kind.CLOSE) if any(keeps(loaded) for keeps in hooks.keeps_table_open):
            loaded.deadlines = [other for other in loaded.deadlines if other != deadline]
        case Cause(Kind.CLOSE):
            end_without_result(loaded, Ending.CLOSED, EndedBy.EXPIRY)
        case Cause(Kind.ABANDON):
            end_without_result(loaded, Ending.ABANDONED)
        case Cause(kind, int(position)):
            hooks.meet_deadline[kind](loaded, loaded.seats[position], plan)


def _move_as_bot(loaded: LoadedMatch, seat: Seat, move: str, due_at: datetime) -> None:
    contest = loaded.race.contest
    if contest and loaded.game.contested(move) and not hooks.is_scripted(loaded):
        # The bot's reaction is measured to its deadline, however late the worker runs.
        judging.enter(loaded, contest, judging.claim_in(loaded, contest, seat, move, due_at))
        return
    if not seat.bot:
        seat.stand_in_entries = [*seat.stand_in_entries, loaded.match.log_length]
    loaded.apply(seat.position, move)
