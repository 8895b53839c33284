from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Literal

from games.engine.options import Options
from games.engine.record import Entry
from games.guides.script import read_script

LEARNER = 0

Gate = Literal["", "next", "skip", "undo"]


@dataclass(frozen=True)
class Step:
    """The words that stay on the table while the entries of `script` are made.

    A `gate` holds the script back until the learner has done something that no log shows:
    `next` waits for a button, `skip` does too and then makes the entries at once, and `undo`
    waits until the `trial` move has been made and taken back.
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


@dataclass(frozen=True, kw_only=True)
class Guide:
    """If the log stops before the match does, the rest is really played, under the last step."""

    seats: int
    options: Options
    deal: str
    steps: tuple[Step, ...]
    farewell: str

    @cached_property
    def log(self) -> tuple[Entry, ...]:
        return (*read_script(self.deal), *(entry for step in self.steps for entry in step.entries))

    @cached_property
    def bounds(self) -> tuple[int, ...]:
        """Step `n` has the log's entries from `bounds[n]` up to `bounds[n + 1]`."""
        dealt = len(list(read_script(self.deal)))
        return tuple(accumulate((len(step.entries) for step in self.steps), initial=dealt))

    def step_at(self, entries: int, gates_passed: int) -> int:
        """The index of the first step that is not over. Those before `gates_passed` are open."""
        for index, step in enumerate(self.steps):
            if entries < self.bounds[index + 1] or (step.gate and index >= gates_passed):
                return index
        return len(self.steps) - 1
