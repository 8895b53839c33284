"""Where a guided match stands in its guide, and what the learner is to do there."""

from itertools import takewhile

from games.catalog import guide_to
from games.engine.record import Entry
from games.engine.tutorial import LEARNER, Guide, Lesson, Wanted
from games.matches.table import Table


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
