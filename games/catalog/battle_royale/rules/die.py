"""The die of doom."""

from typing import Literal, get_args

Action = Literal["battle", "shift", "explosion"]
Face = Action | Literal["choice"]

ACTIONS: tuple[Action, ...] = get_args(Action)
DIE: tuple[Face, ...] = ("battle", "shift", "explosion", "explosion", "explosion", "choice")
