"""What the bots' search and the match reviews need to know about a game, besides its rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import exp
from operator import mul
from random import Random
from typing import Any, Generic

from games.engine.game import Result, StateT, ViewT
from games.engine.options import Options

# Moves that a seat makes one after another, with nothing revealed in between.
Plan = tuple[str, ...]
# Each seat's chance to win. The chances add up to 1.
Chances = Sequence[float]
# Numbers that predict whether a seat will win, such as its score. None if it can no longer win.
Signs = Sequence[float] | None


class Evaluator(ABC, Generic[StateT, ViewT]):
    # After every so many playouts of each plan, the search drops the plans that are far behind.
    playouts_between_cuts = 8
    # The weight of each number in `Signs`. `make bench ONLY=weights` fits them.
    weights: Sequence[float]

    @abstractmethod
    def share(self, view: ViewT) -> float:
        """Return the fraction of a turn's search budget for this decision, or 0 for no search."""

    @abstractmethod
    def plans(self, view: ViewT, random: Random) -> list[Plan]:
        """List the plans that are worth searching, with the most promising first."""

    @abstractmethod
    def guess_state(self, view: ViewT, random: Random) -> StateT:
        """Guess the hidden cards as `Game.imagine` does, but favour likely deals if possible."""

    @abstractmethod
    def signs(self, state: StateT) -> Sequence[Signs]:
        """Measure each seat's position. The state must be between two turns."""

    @abstractmethod
    def play_out(self, state: StateT, random: Random) -> Chances:
        """Play a few rounds with a quick strategy, and estimate each seat's chance to win."""

    @abstractmethod
    def play_briefly(self, state: StateT, random: Random) -> Chances:
        """Like `play_out`, but play only until what is on the table now has been resolved."""

    def reshuffled(self, state: StateT, random: Random) -> StateT:
        """Return the state with its draw piles shuffled again, if the game has any."""
        return state

    def chances(self, signs: Sequence[Signs]) -> Chances:
        merits = [None if own is None else sum(map(mul, own, self.weights)) for own in signs]
        top = max(merit for merit in merits if merit is not None)
        odds = [0 if merit is None else exp(merit - top) for merit in merits]
        total = sum(odds)
        return [own / total for own in odds]


AnyEvaluator = Evaluator[Any, Any]


def shares_of_the_win(result: Result) -> Chances:
    winners = result.ranks.count(1)
    return [(rank == 1) / winners for rank in result.ranks]


@dataclass(frozen=True)
class BotLevels(Generic[ViewT]):
    """A game's bots. Its `bots` package exports one of these as `BOTS`.

    `strategies` maps each level to a function that chooses a move. Every game also gets `random`.
    A game with an `evaluator` also gets match reviews, and a `strong` bot that uses the search.
    """

    strategies: Mapping[str, Callable[[ViewT, Random], str]]
    thinking_seconds: Callable[[str, ViewT, Random], float]
    evaluator: Evaluator[Any, ViewT] | None = None
    # The levels that play no differently from a neighbour, given the options that were chosen.
    needless_levels: Callable[[Options], tuple[str, ...]] = lambda options: ()
