"""Working out which deadlines a match has. This is done afresh after every change."""

from datetime import datetime, timedelta

from django.conf import settings

from games.catalog import bots
from games.engine.chance import system_random
from games.engine.game import Timer
from games.matches import hooks
from games.matches.bots.search import shortest_wait
from games.matches.clocks.deadline import COUNTDOWN, BankedClock, Cause, Deadline, Kind
from games.matches.models import Curtain, Seat, Status
from games.matches.play.judging import resolves_at
from games.matches.setup.absence import absence_deadlines
from games.matches.store.loaded_match import LoadedMatch

STAND_IN_LEVEL = "easy"
DELEGATE_LEVEL = "normal"
LONGEST_ASIDE = 15
SECONDS_TO_PASS_A_DEVICE = 30
LONGEST_GRACE = timedelta(days=1)
TIME_TO_THINK = {Kind.TURN, Kind.GRACE, Kind.LIMIT, Kind.HINT, Kind.PASS}


def set_deadlines(loaded: LoadedMatch) -> None:
    match = loaded.match
    _stop_or_restart_clocks(loaded)
    running = {deadline.cause: deadline for deadline in loaded.deadlines}
    play_from = match.stopped_at or max(loaded.now, match.resumes_at or loaded.now)
    deadlines = []
    for cause, seconds in [*_play_deadlines(loaded), *absence_deadlines(loaded)]:
        seconds *= _time_scale(loaded, cause.kind)
        start = _after_holiday(loaded, cause, play_from) if cause.kind.is_play else loaded.now
        left = _banked_seconds(loaded, cause) or seconds
        deadline = Deadline(cause, start + timedelta(seconds=left), seconds)
        deadlines.append(running.pop(cause, deadline))
    if moment := resolves_at(loaded):
        deadlines.append(Deadline(Cause(Kind.SETTLE), moment, 0))
    _bank_interrupted_clock(loaded, running, play_from)
    keep_deadlines(loaded, deadlines)


def keep_deadlines(loaded: LoadedMatch, deadlines: list[Deadline]) -> None:
    loaded.set_deadlines(deadlines, min((d.at for d in ticking(loaded, deadlines)), default=None))


def ticking(loaded: LoadedMatch, deadlines: list[Deadline]) -> list[Deadline]:
    if loaded.match.stopped_at:
        return [deadline for deadline in deadlines if not deadline.cause.kind.is_play]
    claimed = loaded.race.contest and loaded.race.contest.best
    return [d for d in deadlines if not (claimed and d.cause.kind == Kind.RULES)]


def level_for(seat: Seat, kind: Kind) -> str:
    return DELEGATE_LEVEL if kind == Kind.CHORE else seat.bot or STAND_IN_LEVEL


def _time_scale(loaded: LoadedMatch, kind: Kind) -> float:
    """TAFEL_TIME_SCALE never changes the time that people have to think or to react."""
    is_raced = kind.is_play and loaded.match.racing
    return 1 if is_raced or kind in TIME_TO_THINK else settings.TIME_SCALE


def _stop_or_restart_clocks(loaded: LoadedMatch) -> None:
    match = loaded.match
    stopped = match.status == Status.PLAYING and (
        match.paused or loaded.is_deserted or _only_person_is_away(loaded)
    )
    if stopped and not match.stopped_at:
        match.stopped_at = loaded.now
    elif match.stopped_at and not stopped:
        match.resumes_at = loaded.now + COUNTDOWN if match.racing else None
        since, until, match.stopped_at = match.stopped_at, match.resumes_at or loaded.now, None
        loaded.deadlines = [_after_pause(loaded, d, since, until) for d in loaded.deadlines]


def _only_person_is_away(loaded: LoadedMatch) -> bool:
    """Bots have time, so their table needs no pause. It waits whenever its person leaves it.

    A table of an event goes on, since the next round waits for it. So does a program's, which may
    close its stream and wait for `your_turn` in its list of matches.
    """
    if loaded.match.in_event or not any(seat.absence for seat in loaded.seats):
        return False
    return loaded.has_one_device and any(s.absence and not s.is_program for s in loaded.people)


def _after_pause(
    loaded: LoadedMatch, deadline: Deadline, since: datetime, until: datetime
) -> Deadline:
    """Postpone a deadline by a pause, less any part of it that a holiday has already added."""
    cause = deadline.cause
    rest = _after_holiday(loaded, cause, until) - _after_holiday(loaded, cause, since)
    return deadline.later_by(rest) if cause.kind.is_play else deadline


def _play_deadlines(loaded: LoadedMatch) -> hooks.Wanted:
    for hook in hooks.fixed_deadlines:
        if (fixed := hook(loaded)) is not None:
            yield from fixed
            return
    turn, contest = loaded.turn, loaded.race.contest
    for timer in turn.timers:
        yield _cause_of(timer, Kind.RULES), timer.seconds * loaded.pace
    for position in turn.seats:
        if not (contest and position in contest.entered):
            yield from _seat_deadlines(loaded, loaded.seats[position], turn.limit)


def _seat_deadlines(loaded: LoadedMatch, seat: Seat, limit: Timer | None) -> hooks.Wanted:
    game, position, turn_seconds = loaded.game, seat.position, loaded.match.turn_seconds
    view, prompt = game.view(loaded.state, position), loaded.prompt(position) or ""
    question, is_aside = game.question(loaded.state, position)
    for hook in hooks.seat_deadlines:
        yield from hook(loaded, seat)
    if not seat.bot and (forced := game.forced(view)):
        yield Cause(Kind.FORCED, position, prompt, forced), game.forced_seconds
    elif not seat.played_by_person or seat.timed_out_on == question:
        seconds = bots.thinking_seconds(game, level_for(seat, Kind.BOT), view, system_random)
        shortest = shortest_wait(loaded, view, Kind.BOT, seat)
        yield Cause(Kind.BOT, position, prompt), max(seconds * loaded.pace, shortest)
    elif seat.delegates and game.is_chore(view):
        yield Cause(Kind.CHORE, position, prompt), 0
    elif seat.curtain == Curtain.PASSING and not is_aside:
        yield Cause(Kind.PASS, position, question), SECONDS_TO_PASS_A_DEVICE
    elif limit:
        yield _cause_of(limit, Kind.LIMIT, position), limit.seconds
    elif turn_seconds and seat.overdue_on == question:
        seconds = min(turn_seconds, LONGEST_GRACE.total_seconds())
        yield Cause(Kind.GRACE, position, question), seconds
    elif turn_seconds and not loaded.match.racing:
        seconds = min(turn_seconds, LONGEST_ASIDE) if is_aside and loaded.pace else turn_seconds
        yield Cause(Kind.TURN, position, question), seconds


def _after_holiday(loaded: LoadedMatch, cause: Cause, moment: datetime) -> datetime:
    """A holiday stops a person's clock: it counts from the holiday's end, if that is later."""
    if cause.kind not in {Kind.TURN, Kind.GRACE} or cause.seat is None:
        return moment
    return max(moment, loaded.seats[cause.seat].holiday_until or moment)


def _cause_of(timer: Timer, kind: Kind, seat: int | None = None) -> Cause:
    """A timer whose length changes starts again, unless it is one that people are watching."""
    since = str(timer.since) if timer.shown else f"{timer.since} {timer.seconds}"
    return Cause(kind, seat, since, timer.move, timer.shown)


def _bank_interrupted_clock(
    loaded: LoadedMatch, ended: dict[Cause, Deadline], now: datetime
) -> None:
    """Remember what a player's clock had left when a side question interrupted their turn."""
    for cause, deadline in ended.items():
        if cause.kind != Kind.TURN or cause.seat is None:
            continue
        seat = loaded.seats[cause.seat]
        if loaded.question(seat) == cause.since != seat.overdue_on:
            left = deadline.at - _after_holiday(loaded, cause, now)
            loaded.banked_clock = BankedClock(cause.seat, cause.since, left.total_seconds())


def _banked_seconds(loaded: LoadedMatch, cause: Cause) -> float | None:
    banked = loaded.banked_clock if cause.kind == Kind.TURN else None
    if banked and (banked.seat, banked.question) == (cause.seat, cause.since):
        return banked.seconds
    return None
