"""What the learner in a guided match is shown of its guide."""

from typing import Literal

from msgspec import Struct

from games.engine.text import gettext_noop
from games.guides.guide import Step

# A scripted move, nothing, a gate to pass, or real play once the script has ended.
Wanted = Literal["move", "watch", "next", "skip", "undo", "play"]
TASKS = {
    "undo": gettext_noop("Now press Undo to take that move back."),
    "watch": gettext_noop("Watch the others for a moment."),
}


class Lesson(Struct, frozen=True):
    """Step `number` of `count`. `moves` are the learner's next ones in it."""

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
