"""Which step a tutorial has reached, and how its script replaces chance, bots and clocks."""

from itertools import takewhile

from django.utils.translation import gettext as _
from msgspec.structs import replace

from games.catalog import tutorial_of
from games.engine.game import CLOCK
from games.engine.record import Entry
from games.engine.tutorial import LEARNER, TutorialProgress, TutorialScript, Wanted
from games.matches.clocks.deadline import Cause, Kind
from games.matches.models import Seat
from games.matches.play.draft import draft_of
from games.matches.refusals import Conflict
from games.matches.render.tables import PlayerTable
from games.matches.store.loaded_match import LoadedMatch

BOTS_PAUSE = 0.8


def scripted_entry(loaded: LoadedMatch) -> Entry | None:
    """The next log entry that the tutorial's script prescribes, or None past its end."""
    log = tutorial_of(loaded.game).log if loaded.match.is_tutorial else ()
    length = loaded.match.log_length
    return log[length] if length < len(log) else None


def progress_of(loaded: LoadedMatch) -> TutorialProgress | None:
    """Progress is derived from the log and the draft, so an undo or a reload can't break it."""
    if not loaded.match.is_tutorial:
        return None
    script, drafted = tutorial_of(loaded.game), sum(map(len, loaded.seats[LEARNER].draft))
    entries = loaded.match.log_length + drafted
    index = script.step_at(entries, loaded.match.gates_passed)
    wanted, moves = _wanted(script, index, entries, loaded.match.gates_passed)
    return TutorialProgress(
        index + 1, len(script.steps), script.steps[index], wanted, moves, script.farewell
    )


def require_scripted(loaded: LoadedMatch, move: str) -> None:
    """Refuse a move that is not in the script. An illegal one gets the rule's own refusal."""
    tutorial = progress_of(loaded)
    if tutorial is None or tutorial.wanted == "play" or (move,) == tutorial.moves[:1]:
        return
    loaded.game.apply(draft_of(loaded, loaded.seats[LEARNER]).state, LEARNER, move)
    raise Conflict(_("That is allowed, but the guide has other plans."))


def note_undo(loaded: LoadedMatch) -> None:
    """Pass a step that asks for an undo. This runs before the move is taken back."""
    if (tutorial := progress_of(loaded)) and tutorial.wanted == "undo":
        loaded.match.gates_passed = tutorial.number


def scripted_chance(loaded: LoadedMatch) -> str | None:
    return entry.move if (entry := scripted_entry(loaded)) else None


def scripted_deadlines(loaded: LoadedMatch) -> list[tuple[Cause, float]] | None:
    """Only the script's next entry has a deadline, so nothing happens while the learner reads."""
    tutorial = progress_of(loaded)
    if tutorial is None or tutorial.wanted == "play":
        return None
    entry, since = scripted_entry(loaded), str(loaded.match.log_length)
    if entry is None or tutorial.wanted != "watch" or loaded.turn.over:
        return []
    if entry.by == CLOCK:
        timer = next(timer for timer in loaded.turn.timers if timer.move == entry.move)
        return [(Cause(Kind.RULES, None, since, entry.move, timer.shown), timer.seconds)]
    return [(Cause(Kind.BOT, int(entry.by), since, entry.move), BOTS_PAUSE)]


def show_tutorial(
    loaded: LoadedMatch, seat: Seat | None, medium: str, table: PlayerTable
) -> PlayerTable:
    if (tutorial := progress_of(loaded)) is None:
        return table
    if tutorial.wanted == "play":
        settings = replace(table.public.settings, highlights_playable=True)
        table = replace(table, public=replace(table.public, settings=settings))
    if seat is None:
        return table
    if tutorial.waits_for_button and loaded.lets_move(seat):
        prompt = f"step {tutorial.number}"
        return PlayerTable(
            table.public, table.you, table.is_host, table.view, prompt=prompt, tutorial=tutorial
        )
    advice = tutorial.moves if table.legal and medium == "html" else ()
    return replace(table, tutorial=tutorial, advice=advice)


def _wanted(
    script: TutorialScript, index: int, entries: int, gates_passed: int
) -> tuple[Wanted, tuple[str, ...]]:
    step = script.steps[index]
    if step.gate and index >= gates_passed:
        untried = step.trial and entries == script.bounds[index]
        return ("move", (step.trial,)) if untried else (step.gate, ())
    if entries >= len(script.log):
        return "play", ()
    rest = script.log[entries : script.bounds[index + 1]]
    moves = tuple(entry.move for entry in takewhile(lambda entry: entry.by == LEARNER, rest))
    return "move" if moves else "watch", moves
