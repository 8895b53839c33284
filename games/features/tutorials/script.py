"""Where a guided match stands in its guide, and what the learner is to do there."""

from itertools import takewhile

from django.utils.translation import gettext as _
from msgspec.structs import replace

from games.catalog import guide_to
from games.engine.game import CLOCK
from games.engine.record import Entry
from games.engine.tutorial import LEARNER, Guide, Lesson, Wanted
from games.matches.clocks.deadline import Cause, Kind
from games.matches.models import Seat
from games.matches.play.draft import draft_of
from games.matches.refusals import Conflict
from games.matches.render.tables import Frame
from games.matches.store.loaded_match import Table

BOTS_PAUSE = 0.8


def scripted_entry(table: Table) -> Entry | None:
    """The log's next entry, for as long as a guide has arranged it."""
    log, length = guide_to(table.game).log if table.match.guided else (), table.match.log_length
    return log[length] if length < len(log) else None


def lesson_at(table: Table) -> Lesson | None:
    """It follows from the log and the draft, so an undo or a reload can't derail it."""
    if not table.match.guided:
        return None
    guide, drafted = guide_to(table.game), sum(map(len, table.seats[LEARNER].draft))
    entries = table.match.log_length + drafted
    index = guide.step_at(entries, table.match.gates_passed)
    wanted, moves = _wanted(guide, index, entries, table.match.gates_passed)
    return Lesson(index + 1, len(guide.steps), guide.steps[index], wanted, moves, guide.farewell)


def _wanted(
    guide: Guide, index: int, entries: int, gates_passed: int
) -> tuple[Wanted, tuple[str, ...]]:
    step = guide.steps[index]
    if step.gate and index >= gates_passed:
        untried = step.trial and entries == guide.bounds[index]
        return ("move", (step.trial,)) if untried else (step.gate, ())
    if entries >= len(guide.log):
        return "play", ()
    rest = guide.log[entries : guide.bounds[index + 1]]
    moves = tuple(entry.move for entry in takewhile(lambda entry: entry.by == LEARNER, rest))
    return "move" if moves else "watch", moves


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


def scripted_chance(table: Table) -> str | None:
    return entry.move if (entry := scripted_entry(table)) else None


def scripted_deadlines(table: Table) -> list[tuple[Cause, float]] | None:
    """Only the next entry has one, so nothing ever happens while the learner reads."""
    lesson = lesson_at(table)
    if lesson is None or lesson.wanted == "play":
        return None
    entry, since = scripted_entry(table), str(table.match.log_length)
    if entry is None or lesson.wanted != "watch" or table.turn.over:
        return []
    if entry.by == CLOCK:
        timer = next(timer for timer in table.turn.timers if timer.move == entry.move)
        return [(Cause(Kind.RULES, None, since, entry.move, timer.shown), timer.seconds)]
    return [(Cause(Kind.BOT, int(entry.by), since, entry.move), BOTS_PAUSE)]


def show_lesson(table: Table, seat: Seat | None, medium: str, frame: Frame) -> Frame:
    if (lesson := lesson_at(table)) is None:
        return frame
    if lesson.wanted == "play":
        settings = replace(frame.scene.settings, hints=True)
        frame = replace(frame, scene=replace(frame.scene, settings=settings))
    if seat is None:
        return frame
    if lesson.waits_for_button and table.lets_move(seat):
        prompt = f"step {lesson.number}"
        return Frame(
            frame.scene, frame.you, frame.is_host, frame.view, prompt=prompt, lesson=lesson
        )
    advice = lesson.moves if frame.legal and medium == "html" else ()
    return replace(frame, lesson=lesson, advice=advice)
