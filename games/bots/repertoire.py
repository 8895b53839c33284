from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic

from games.bots.judgement import Judgement
from games.engine.game import ViewT


@dataclass(frozen=True)
class Repertoire(Generic[ViewT]):
    """What a game's package of bots offers, under the name `REPERTOIRE`.

    `strategies` choose a move, by level. `random` is not among them: it is the same in every game.
    With a `judgement`, `strong` is the shared search, and matches can be reviewed.
    """

    strategies: Mapping[str, Callable[[ViewT, Random], str]]
    thinking_seconds: Callable[[str, ViewT, Random], float]
    judgement: Judgement[Any, ViewT] | None = None
