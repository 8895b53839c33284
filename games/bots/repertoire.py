from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Generic

from games.engine.game import ViewT


@dataclass(frozen=True)
class Repertoire(Generic[ViewT]):
    """What a game's package of bots offers, under the name `REPERTOIRE`.

    `strategies` choose a move, by level. `random` is not among them: it is the same in every game.
    """

    strategies: Mapping[str, Callable[[ViewT, Random], str]]
    thinking_seconds: Callable[[str, ViewT, Random], float]
