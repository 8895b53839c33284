"""Which deadlines a table has. They are worked out afresh after every change."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.conf import settings

from games.catalog import bots
from games.engine.chance import lots
from games.engine.game import Timer
from games.matches import hooks
from games.matches.bots.search import shortest_wait
from games.matches.clocks.deadline import COUNTDOWN, EARLY, BankedClock, Cause, Deadline, Kind
from games.matches.models import Seat, Speed, Status
from games.matches.play.judging import settles_at
from games.matches.setup.absence import absence_deadlines
from games.matches.store.loaded_match import Table

STAND_IN_LEVEL = "easy"
DELEGATE_LEVEL = "normal"
LONGEST_ASIDE = 15
LONGEST_GRACE = LONGEST_WARNING = timedelta(days=1)
TIME_TO_THINK = {Kind.TURN, Kind.GRACE, Kind.LIMIT, Kind.HINT}
Wanted = Iterator[tuple[Cause, float]]


def set_deadlines(table: Table) -> None:
    match = table.match
    _stop_or_restart_clocks(table)
    running = {deadline.cause: deadline for deadline in table.deadlines}
    play_from = match.stopped_at or max(table.now, match.resumes_at or table.now)
    deadlines = []
    for cause, seconds in [*_for_play(table), *absence_deadlines(table)]:
        seconds *= _time_scale(table, cause.kind)
        start = _after_holiday(table, cause, play_from) if cause.kind.is_play else table.now
        left = _banked(table, cause) or seconds
        deadline = Deadline(cause, start + timedelta(seconds=left), seconds)
        deadlines.append(running.pop(cause, deadline))
    deadlines += _reminders(table, deadlines)
    if moment := settles_at(table):
        deadlines.append(Deadline(Cause(Kind.SETTLE), moment, 0))
    _bank_interrupted_clock(table, running, play_from)
    table.set_deadlines(deadlines, min((d.at for d in ticking(table, deadlines)), default=None))


def ticking(table: Table, deadlines: list[Deadline]) -> list[Deadline]:
    if table.match.stopped_at:
        return [deadline for deadline in deadlines if not deadline.cause.kind.is_play]
    claimed = table.race.contest and table.race.contest.best
    return [d for d in deadlines if not (claimed and d.cause.kind == Kind.RULES)]


def level_for(seat: Seat, kind: Kind) -> str:
    return DELEGATE_LEVEL if kind == Kind.CHORE else seat.bot or STAND_IN_LEVEL


def _time_scale(table: Table, kind: Kind) -> float:
    """People think and react no quicker on a site that is told to hurry."""
    is_raced = kind.is_play and table.match.racing
    return 1 if is_raced or kind in TIME_TO_THINK else settings.TIME_SCALE


def _stop_or_restart_clocks(table: Table) -> None:
    match = table.match
    stopped = match.status == Status.PLAYING and (match.paused or table.is_deserted)
    if stopped and not match.stopped_at:
        match.stopped_at = table.now
    elif match.stopped_at and not stopped:
        match.resumes_at = table.now + COUNTDOWN if match.racing else None
        since, until, match.stopped_at = match.stopped_at, match.resumes_at or table.now, None
        table.deadlines = [_after_pause(table, d, since, until) for d in table.deadlines]


def _after_pause(table: Table, deadline: Deadline, since: datetime, until: datetime) -> Deadline:
    """The part of a pause that lay within a holiday is in the deadline already."""
    cause = deadline.cause
    rest = _after_holiday(table, cause, until) - _after_holiday(table, cause, since)
    return deadline.later_by(rest) if cause.kind.is_play else deadline


def _for_play(table: Table) -> Wanted:
    for hook in hooks.fixed_deadlines:
        if (fixed := hook(table)) is not None:
            yield from fixed
            return
    turn, contest = table.turn, table.race.contest
    for timer in turn.timers:
        yield _cause_of(timer, Kind.RULES), timer.seconds * table.pace
    for position in turn.seats:
        if not (contest and position in contest.entered):
            yield from _for_seat(table, table.seats[position], turn.limit)


def _for_seat(table: Table, seat: Seat, limit: Timer | None) -> Wanted:
    game, position, turn_seconds = table.game, seat.position, table.match.turn_seconds
    view, prompt = game.view(table.state, position), table.prompt(position) or ""
    question, is_aside = game.question(table.state, position)
    for hook in hooks.seat_deadlines:
        yield from hook(table, seat)
    if not seat.bot and (forced := game.forced(view)):
        yield Cause(Kind.FORCED, position, prompt, forced), game.forced_seconds
    elif not seat.played_by_person or seat.timed_out_on == question:
        seconds = bots.thinking_seconds(game, level_for(seat, Kind.BOT), view, lots)
        yield (
            Cause(Kind.BOT, position, prompt),
            max(seconds * table.pace, shortest_wait(table, view, Kind.BOT, seat)),
        )
    elif seat.delegates and game.is_chore(view):
        yield Cause(Kind.CHORE, position, prompt), 0
    elif limit:
        yield _cause_of(limit, Kind.LIMIT, position), limit.seconds
    elif turn_seconds and seat.overdue_on == question:
        yield (
            Cause(Kind.GRACE, position, question),
            min(turn_seconds, LONGEST_GRACE.total_seconds()),
        )
    elif turn_seconds and not table.match.racing:
        short = is_aside and table.pace
        yield (
            Cause(Kind.TURN, position, question),
            min(turn_seconds, LONGEST_ASIDE) if short else turn_seconds,
        )


def _after_holiday(table: Table, cause: Cause, moment: datetime) -> datetime:
    if cause.kind not in {Kind.TURN, Kind.GRACE} or cause.seat is None:
        return moment
    return max(moment, table.seats[cause.seat].holiday_until or moment)


def _reminders(table: Table, deadlines: list[Deadline]) -> list[Deadline]:
    """One in the last quarter of each turn over days, and again if the turn has grown since."""
    reminders = []
    for clock in deadlines if table.match.speed == Speed.ASYNC else []:
        if clock.cause.kind != Kind.TURN or clock.cause.seat is None:
            continue
        warning = min(timedelta(seconds=clock.whole_seconds / 4), LONGEST_WARNING)
        seat, at = (
            table.seats[clock.cause.seat],
            _after_holiday(table, clock.cause, clock.at - warning),
        )
        seat.reminded &= at <= table.now + EARLY
        if not seat.reminded:
            reminders.append(Deadline(Cause(Kind.REMIND, seat.position), at, 0))
    return reminders


def _cause_of(timer: Timer, kind: Kind, seat: int | None = None) -> Cause:
    """A timer whose length changes starts again, unless it is one that people are watching."""
    since = str(timer.since) if timer.shown else f"{timer.since} {timer.seconds}"
    return Cause(kind, seat, since, timer.move, timer.shown)


def _bank_interrupted_clock(table: Table, ended: dict[Cause, Deadline], now: datetime) -> None:
    """During an aside or a chore, the mover's clock keeps what it had left."""
    for cause, deadline in ended.items():
        if cause.kind != Kind.TURN or cause.seat is None:
            continue
        seat = table.seats[cause.seat]
        if table.question(seat) == cause.since != seat.overdue_on:
            left = deadline.at - _after_holiday(table, cause, now)
            table.banked_clock = BankedClock(cause.seat, cause.since, left.total_seconds())


def _banked(table: Table, cause: Cause) -> float | None:
    banked = table.banked_clock if cause.kind == Kind.TURN else None
    is_its_own = banked and (banked.seat, banked.question) == (cause.seat, cause.since)
    return banked.seconds if banked and is_its_own else None
