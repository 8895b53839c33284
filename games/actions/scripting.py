"""Keeping a guided match to its script."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.actions.refusals import Conflict
from games.engine.game import CLOCK
from games.engine.tutorial import LEARNER
from games.matches.deadline import Cause, Kind
from games.matches.draft import draft_of
from games.matches.guidance import lesson_at, scripted_entry
from games.matches.table import Table

BOTS_PAUSE = 0.8


def keeps_to_script(table: Table) -> bool:
    return (lesson := lesson_at(table)) is not None and lesson.wanted != "play"


def require_scripted(table: Table, move: str) -> None:
    """A move that breaks a rule raises `RefusedMove`, since that rule is the better lesson."""
    lesson = lesson_at(table)
    if lesson is None or lesson.wanted == "play" or (move,) == lesson.moves[:1]:
        return
    table.game.apply(draft_of(table, table.seats[LEARNER]).state, LEARNER, move)
    refusal = _("That is allowed, but the guide has other plans. %(task)s")
    raise Conflict(refusal % {"task": _(lesson.task)})


def note_undo(table: Table) -> None:
    """Before a step of the draft is taken back."""
    if (lesson := lesson_at(table)) and lesson.wanted == "undo":
        table.match.gates_passed = lesson.number


def scripted_deadlines(table: Table) -> Iterator[tuple[Cause, float]]:
    """Only the next entry has one, so nothing ever happens while the learner reads."""
    lesson, entry, since = lesson_at(table), scripted_entry(table), str(table.match.log_length)
    if lesson is None or entry is None or lesson.wanted != "watch" or table.turn.over:
        return
    if entry.by == CLOCK:
        timer = next(timer for timer in table.turn.timers if timer.move == entry.move)
        yield Cause(Kind.RULES, None, since, entry.move, timer.shown), timer.seconds
    else:
        yield Cause(Kind.BOT, int(entry.by), since, entry.move), BOTS_PAUSE
