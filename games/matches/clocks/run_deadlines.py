"""Meeting deadlines. All of this is safe to run twice, or too early."""

from datetime import datetime

from django.db import OperationalError
from django.db.models import F
from django.utils import timezone

from games.catalog import bots
from games.engine.bots import Plan
from games.engine.chance import lots
from games.engine.game import CLOCK
from games.matches import hooks
from games.matches.bots.search import follow_plan, pondered
from games.matches.clocks.deadline import EARLY, Cause, Deadline, Kind
from games.matches.clocks.give_time import miss_turn
from games.matches.clocks.heartbeat import site_was_up_at
from games.matches.clocks.plan_deadlines import level_for, ticking
from games.matches.models import Absence, EndedBy, Ending, Match, Seat, Speed, Status
from games.matches.play import judging
from games.matches.play.lifecycle import call_off
from games.matches.store.editing import RETRY_AFTER_FAULT, changing, hold_all, settle, wake_if_near
from games.matches.store.loaded_match import Table

MOST_WOKEN_AT_ONCE = 500


def wake_overdue_matches() -> None:
    overdue = Match.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    for match_id, due_at in overdue.values_list("pk", "due_at")[:MOST_WOKEN_AT_ONCE]:
        wake_if_near(match_id, due_at or timezone.now())


def wake_waiting_tables() -> None:
    """When maintenance ends, the sweep begins those that would have begun by themselves."""
    waiting = Match.objects.filter(status=Status.OPEN, starts_when_full=True)
    hold_all(waiting)
    waiting.update(due_at=timezone.now(), revision=F("revision") + 1)


def meet_deadlines(match_id: str) -> None:
    try:
        while _meet_next(match_id):
            pass
    except Match.DoesNotExist:
        return
    except OperationalError:
        raise  # That is not this match's fault, so the next sweep tries again.
    except Exception:
        # A match whose rules or bot fail must not take every sweep's time from the others.
        faulty = Match.objects.filter(pk=match_id, due_at__lte=timezone.now())
        faulty.update(due_at=timezone.now() + RETRY_AFTER_FAULT, revision=F("revision") + 1)
        raise


def _meet_next(match_id: str) -> bool:
    seen = Table.load(match_id)
    deadline = _next_due(seen)
    if deadline is None:
        if _is_unsettled(seen):
            settle(match_id)
        return False
    # No lock is held while a bot thinks, so the deadline is checked again afterwards.
    plan = _think(seen, deadline.cause)
    with changing(match_id) as table:
        unmoved = table.match.log_length == seen.match.log_length
        if unmoved and deadline in ticking(table, table.deadlines):
            _meet(table, deadline, plan)
    return True


def _is_unsettled(table: Table) -> bool:
    """Due with no deadline: its rules failed in a change, or it waited for maintenance to end."""
    due_at, deadlines = table.match.due_at, ticking(table, table.deadlines)
    return due_at is not None and due_at <= table.now and all(d.at > table.now for d in deadlines)


def _next_due(table: Table) -> Deadline | None:
    due = [d for d in ticking(table, table.deadlines) if d.at <= table.now + EARLY]
    first = min(due, key=lambda deadline: deadline.at, default=None)
    return first if first and site_was_up_at(first.at) else None


def _think(table: Table, cause: Cause) -> Plan:
    if cause.seat is None or cause.move or cause.kind in {Kind.REMIND, Kind.GRACE}:
        return (cause.move,)
    seat = table.seats[cause.seat]
    level = level_for(seat, cause.kind)
    if cause.kind == Kind.HINT or bots.searches(table.game, level):
        return pondered(table, seat)
    return (bots.choose(table.game, level, table.game.view(table.state, cause.seat), lots),)


def _meet(table: Table, deadline: Deadline, plan: Plan) -> None:
    move = plan[0]
    match deadline.cause:
        case Cause(Kind.REMIND, int(position)):
            table.seats[position].reminded = True
        case Cause(Kind.TURN, int(position), question) if table.match.speed == Speed.ASYNC:
            table.seats[position].overdue_on = question
        case Cause(Kind.GRACE, int(position)):
            miss_turn(table, table.seats[position])
        case Cause(Kind.TURN, int(position), question):
            seat = table.seats[position]
            seat.misses_in_a_row, seat.timed_out_on = seat.misses_in_a_row + 1, question
            _move_as_bot(table, seat, move, deadline.at)
        case Cause(Kind.BOT, int(position)):
            _move_as_bot(table, table.seats[position], move, deadline.at)
            follow_plan(table, table.seats[position], plan)
        case Cause(Kind.FORCED | Kind.LIMIT | Kind.CHORE, int(position)):
            table.apply_for(table.seats[position], move)
        case Cause(Kind.RULES):
            table.apply(CLOCK, move)
        case Cause(Kind.SETTLE):
            judging.settle(table)
        case Cause(Kind.ABSENT, user_id=int(user_id)):
            table.set_absence(user_id, Absence.LONG)
        case Cause(Kind.UNLIST):
            table.match.host_gone = True
        case Cause(Kind.CLOSE):
            call_off(table, Ending.CLOSED, EndedBy.EXPIRY)
        case Cause(Kind.ABANDON):
            call_off(table, Ending.ABANDONED)
        case Cause(kind, int(position)):
            hooks.meet_deadline[kind](table, table.seats[position], plan)


def _move_as_bot(table: Table, seat: Seat, move: str, due_at: datetime) -> None:
    contest = table.race.contest
    if contest and table.game.contested(move) and not hooks.is_scripted(table):
        # The reaction is the one that was drawn, however late the worker is.
        judging.enter(table, contest, judging.claim_in(table, contest, seat, move, due_at))
        return
    if not seat.bot:
        seat.stand_in_entries = [*seat.stand_in_entries, table.match.log_length]
    table.apply(seat.position, move)
