"""What the search and the coach need to know about a game, beside its rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import exp
from operator import mul
from random import Random
from typing import Any, Generic

from games.engine.game import Result, StateT, ViewT

# Moves that a seat makes one after another, with nothing revealed in between.
Plan = tuple[str, ...]
# By seat. They add up to 1.
Chances = Sequence[float]
# What speaks for a seat's winning, as numbers. A seat that can no longer win has none.
Signs = Sequence[float] | None


class Evaluator(ABC, Generic[StateT, ViewT]):
    # How many more playouts each plan gets before those that have fallen behind are dropped.
    worlds_between_cuts = 8
    # What each sign counts for. `make bench ONLY=weights` fits them.
    weights: Sequence[float]

    @abstractmethod
    def share(self, view: ViewT) -> float:
        """The part of a turn's budget that this decision gets, or 0 if it needs no search."""

    @abstractmethod
    def plans(self, view: ViewT, random: Random) -> list[Plan]:
        """Those worth a look, the most promising first."""

    @abstractmethod
    def suspect(self, view: ViewT, random: Random) -> StateT:
        """A state that fits the View, as `Game.imagine` gives, or a likelier one."""

    @abstractmethod
    def signs(self, state: StateT) -> Sequence[Signs]:
        """By seat, between two turns."""

    @abstractmethod
    def foresee(self, state: StateT, random: Random) -> Chances:
        """Play on for some rounds, quickly and sensibly, and say how things then stand."""

    @abstractmethod
    def glance(self, state: StateT, random: Random) -> Chances:
        """The same, but only far enough to settle what is on the table now."""

    def reshuffled(self, state: StateT, random: Random) -> StateT:
        """With the cards still to be drawn in another order, if the game has any."""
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
    """What a game's package of bots offers, under the name `BOTS`.

    `strategies` choose a move, by level. `random` is not among them: it is the same in every game.
    With a `judgement`, `strong` is the shared search, and matches can be reviewed.
    """

    strategies: Mapping[str, Callable[[ViewT, Random], str]]
    thinking_seconds: Callable[[str, ViewT, Random], float]
    evaluator: Evaluator[Any, ViewT] | None = None
