"""A tutorial's steps. Their moves are written as in `0: card 2x2, done; chance: roll shift`."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Any, Literal, cast

from msgspec import Struct

from games.engine.game import Actor
from games.engine.options import Options
from games.engine.record import Entry
from games.engine.text import gettext_noop

LEARNER = 0

Gate = Literal["", "next", "skip", "undo"]
# What the learner is to do: make the scripted move, watch, pass a gate, or play freely at the end.
Wanted = Literal["move", "watch", "next", "skip", "undo", "play"]
TASKS = {
    "undo": gettext_noop("Now press Undo to take that move back."),
    "watch": gettext_noop("Watch the others for a moment."),
}


@dataclass(frozen=True)
class Step:
    """One step of a tutorial. Its text is shown while the moves in `script` are made.

    A `gate` pauses the script until the learner does something that is not a move in the log.
    `next` waits for a button. `skip` waits for a button, and then makes all the step's moves at
    once. `undo` waits until the learner has made the `trial` move and taken it back.
    """

    title: str
    rule: str
    task: str
    script: str = ""
    gate: Gate = ""
    trial: str = ""

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(read_script(self.script))


@dataclass(frozen=True)
class Tips:
    """The rules that a tutorial skips, by name. `come_up` names those that matter in a `View`."""

    texts: Mapping[str, str]
    come_up: Callable[[Any], Iterable[str]]


NO_TIPS = Tips({}, lambda view: ())


@dataclass(frozen=True, kw_only=True)
class TutorialScript:
    """A whole tutorial. If it ends before the match does, play goes on with the last step shown."""

    seats: int
    options: Options
    deal: str
    steps: tuple[Step, ...]
    farewell: str
    tips: Tips = NO_TIPS

    @cached_property
    def log(self) -> tuple[Entry, ...]:
        return (*read_script(self.deal), *(entry for step in self.steps for entry in step.entries))

    @cached_property
    def bounds(self) -> tuple[int, ...]:
        """Step `n` has the log's entries from `bounds[n]` up to `bounds[n + 1]`."""
        dealt = len(list(read_script(self.deal)))
        return tuple(accumulate((len(step.entries) for step in self.steps), initial=dealt))

    def step_at(self, entries: int, gates_passed: int) -> int:
        """Find the first unfinished step. The gates of steps before `gates_passed` are open."""
        for index, step in enumerate(self.steps):
            if entries < self.bounds[index + 1] or (step.gate and index >= gates_passed):
                return index
        return len(self.steps) - 1


def read_script(script: str) -> Iterator[Entry]:
    """Parse a script into log entries. A line break counts as a space."""
    for run in filter(str.strip, script.split(";")):
        name, moves = map(str.strip, run.split(":"))
        actor = int(name) if name.isdigit() else cast(Actor, name)
        yield from (Entry(actor, " ".join(move.split())) for move in moves.split(","))


def stacked(top: str, pieces: Iterable[str]) -> str:
    """Write a shuffle of all `pieces` that has `top` on top. The tutorial draws only those."""
    rest = Counter(pieces) - Counter(top.split())
    return " ".join([*top.split(), *rest.elements()])


class TutorialProgress(Struct, frozen=True):
    """The learner is at step `number` of `count`, and has `moves` to make next."""

    number: int
    count: int
    step: Step
    wanted: Wanted
    moves: tuple[str, ...]
    farewell: str

    @property
    def task(self) -> str:
        return TASKS.get(self.wanted, self.step.task)

    @property
    def waits_for_button(self) -> bool:
        return self.wanted in ("next", "skip")

    @property
    def waits_for_learner(self) -> bool:
        return self.wanted not in ("watch", "play")
