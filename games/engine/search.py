"""One search for any game: plans race each other through states imagined from a View.

Every plan that is still in the race is played out in the same imagined state and with the same
dice, so that luck cancels between them. One that falls clearly behind gets no more playouts.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from math import inf, sqrt
from operator import sub
from random import Random
from typing import Any

from msgspec import Struct

from games.engine.bots import AnyEvaluator, Plan
from games.engine.game import AnyGame, Seat

# Given the playouts made so far, whether to stop.
Stop = Callable[[int], bool]

# A turn's budget, where it is a count and none is given.
PLAYOUTS = 1000
# Both in standard errors.
CLEARLY_BEHIND = 2.0
BENEFIT_OF_THE_DOUBT = 0.5


class Lead(Struct, frozen=True):
    """By how much one plan raises the chance to win over another, and its standard error."""

    size: float
    error: float


def after(playouts: float) -> Stop:
    return lambda made: made >= playouts


def lead(outcomes: Sequence[float], others: Sequence[float]) -> Lead:
    gaps = list(map(sub, outcomes, others))
    if len(gaps) < 2:
        return Lead(0, inf)
    mean = sum(gaps) / len(gaps)
    variance = sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1)
    return Lead(mean, sqrt(variance / len(gaps)))


class Search:
    """One decision of one seat."""

    def __init__(self, game: AnyGame, evaluator: AnyEvaluator, view: Any, random: Random) -> None:
        self.game, self.evaluator, self.view, self.random = game, evaluator, view, random
        self.seat: Seat = view.seat

    def best_plan(self, stop: Stop) -> Plan:
        """With too little time to tell them apart, this is the game's own first choice."""
        race: dict[Plan, list[float]] = {
            p: [] for p in self.evaluator.plans(self.view, self.random)
        }
        made = 0
        for worlds in count(1):
            if len(race) == 1 or stop(made):
                break
            for outcomes, outcome in zip(race.values(), self._play_out(list(race)), strict=True):
                outcomes.append(outcome)
            made += len(race)
            if worlds % self.evaluator.worlds_between_cuts == 0:
                race = _not_behind(race, CLEARLY_BEHIND)
        return next(iter(_not_behind(race, BENEFIT_OF_THE_DOUBT)))

    def compare(self, plan: Plan, other: Plan, worlds: int) -> Lead:
        """In fresh states, since the winner of a race was also the luckiest in it."""
        outcomes = [list(self._play_out([plan, other])) for _ in range(worlds)]
        return lead(*zip(*outcomes, strict=True))

    def _play_out(self, plans: Sequence[Plan]) -> Iterator[float]:
        world, dice = self.evaluator.suspect(self.view, self.random), self.random.getrandbits(32)
        for plan in plans:
            state = world
            for move in plan:
                state = self.game.apply(state, self.seat, move)
            yield self.evaluator.foresee(state, Random(dice))[self.seat]


def _not_behind(race: dict[Plan, list[float]], errors: float) -> dict[Plan, list[float]]:
    leader = max(race.values(), key=sum)
    gaps = {plan: lead(leader, outcomes) for plan, outcomes in race.items()}
    return {plan: race[plan] for plan, gap in gaps.items() if gap.size <= errors * gap.error}
