"""The strong bots' search, which works for any game that has an `Evaluator`.

It guesses the hidden cards many times, and plays out every candidate plan in each guess. All plans
get the same cards and dice, so luck cancels out. A plan that falls clearly behind is dropped.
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

# Takes the number of playouts made so far, and says whether to stop.
Stop = Callable[[int], bool]

# The default number of playouts for a turn, when the search is not limited by time.
PLAYOUTS = 1000
# A plan is dropped when it is this many standard errors behind the best one.
CLEARLY_BEHIND = 2.0
# At the end, the search takes the first plan that is within this many standard errors of the best.
AS_GOOD = 0.5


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
    """The search for one decision of one seat."""

    def __init__(self, game: AnyGame, evaluator: AnyEvaluator, view: Any, random: Random) -> None:
        self.game, self.evaluator, self.view, self.random = game, evaluator, view, random
        self.seat: Seat = view.seat

    def best_plan(self, stop: Stop) -> Plan:
        """Return the best plan. Among plans that seem equal, the evaluator's order decides."""
        candidates: dict[Plan, list[float]] = {
            p: [] for p in self.evaluator.plans(self.view, self.random)
        }
        made = 0
        for worlds in count(1):
            if len(candidates) == 1 or stop(made):
                break
            for outcomes, outcome in zip(
                candidates.values(), self._play_out(list(candidates)), strict=True
            ):
                outcomes.append(outcome)
            made += len(candidates)
            if worlds % self.evaluator.playouts_between_cuts == 0:
                candidates = _not_behind(candidates, CLEARLY_BEHIND)
        return next(iter(_not_behind(candidates, AS_GOOD)))

    def compare(self, plan: Plan, other: Plan, worlds: int) -> Lead:
        """Compare two plans in new guesses, since the search's winner may just have been lucky."""
        outcomes = [list(self._play_out([plan, other])) for _ in range(worlds)]
        return lead(*zip(*outcomes, strict=True))

    def _play_out(self, plans: Sequence[Plan]) -> Iterator[float]:
        world, dice = (
            self.evaluator.guess_state(self.view, self.random),
            self.random.getrandbits(32),
        )
        for plan in plans:
            state = world
            for move in plan:
                state = self.game.apply(state, self.seat, move)
            yield self.evaluator.play_out(state, Random(dice))[self.seat]


def _not_behind(candidates: dict[Plan, list[float]], errors: float) -> dict[Plan, list[float]]:
    leader = max(candidates.values(), key=sum)
    gaps = {plan: lead(leader, outcomes) for plan, outcomes in candidates.items()}
    return {plan: candidates[plan] for plan, gap in gaps.items() if gap.size <= errors * gap.error}
