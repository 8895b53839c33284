"""Analysing each decision of a match: the chances to win, what the move cost, and the luck."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random
from statistics import fmean, variance
from typing import Any

from msgspec import Struct

from games.catalog import bots, find_game
from games.engine.bots import AnyEvaluator, Chances, Plan
from games.engine.game import AnyGame, Seat
from games.engine.search import PLAYOUTS, Lead, Search, after, lead
from games.engine.timeline import Timeline

# The playouts for one point of the chart, and for a point at which a mistake is shown.
POINT_PLAYOUTS, GAIN_PLAYOUTS = 100, 200
# The shares of a turn's playouts for finding the best plan, and for measuring its lead.
SEARCH_SHARE, MEASURE_SHARE = 1, 0.5
# This is in standard errors. It is high, since a mistake is picked from dozens of decisions.
MISTAKE_ERRORS = 3
# Playouts only model real play, so a smaller difference means nothing, however many are run.
SMALLEST_MISTAKE = 0.03


class Stretch(Struct, frozen=True):
    """The play from one decision to the next. It is `own` unless forced or made by a stand-in."""

    move: int
    seat: Seat
    played: Plan
    own: bool
    before: Any
    after: Any


class Finding(Struct, frozen=True, omit_defaults=True):
    """The analysis of one decision.

    `chances` are each seat's after the move that was `played`, and `luck` is what dice and cards
    added. `cost` is the lead of `better`, given only what the seat knew. For a mistake, `gain` is
    its lead with the real hands, measured in the same playouts as `chances`.
    """

    move: int
    seat: Seat
    chances: tuple[float, ...]
    luck: tuple[Lead, ...]
    played: Plan = ()
    better: Plan = ()
    cost: Lead | None = None
    gain: Lead | None = None


class ReviewJob(Struct, frozen=True):
    """The budget counts playouts, so on a busy site a review is as good and only takes longer."""

    game: str
    rules: int
    stretch: Stretch
    effort: float

    def run(self, seconds: float) -> Finding:
        game = find_game(self.game, self.rules)
        return review_stretch(game, self.stretch, Random(self.stretch.move), self.effort)


def stretches(timeline: Timeline) -> list[Stretch]:
    game, log, evaluator = timeline.game, timeline.record.log, _evaluator(timeline.game)
    starts = [
        (step, seat)
        for step in timeline.steps[:-1]
        for seat in game.turn(step.state).seats
        if evaluator.share(game.view(step.state, seat))
    ]
    found = []
    for (step, seat), (next_step, _) in pairwise([*starts, (timeline.steps[-1], 0)]):
        played, own, state = [], True, step.state
        for entry in log[step.move : next_step.move]:
            played.append(entry.move)
            own &= not entry.stand_in
            if not game.is_draft(game.view(state, seat), entry.move):
                break
            state = game.apply(state, seat, entry.move)
        else:
            # The log stops in the middle of a turn, unless its last step ended the match.
            own &= game.turn(state).over or game.is_out(state, seat)
        own &= not log[step.move].forced
        found.append(Stretch(step.move, seat, tuple(played), own, step.state, next_step.state))
    return found


def is_mistake(cost: Lead | None) -> bool:
    return cost is not None and cost.size >= max(MISTAKE_ERRORS * cost.error, SMALLEST_MISTAKE)


def chances_with(
    game: AnyGame, stretch: Stretch, plan: Plan, random: Random, count: int = POINT_PLAYOUTS
) -> list[tuple[float, ...]]:
    """The chances after a plan, by seat and playout. Hands are known, but not decks or dice."""
    play_out = _evaluator(game).play_out
    return _by_seat(play_out, _worlds(game, stretch.before, random, count, stretch.seat, plan))


def review_stretch(game: AnyGame, stretch: Stretch, random: Random, effort: float = 1) -> Finding:
    seat = stretch.seat
    better, cost = _better_plan(game, stretch, random, effort) if stretch.own else ((), None)
    count = max(2, round(effort * (GAIN_PLAYOUTS if is_mistake(cost) else POINT_PLAYOUTS)))
    dice, gain = random.getrandbits(32), None
    played = chances_with(game, stretch, stretch.played, Random(dice), count)
    if is_mistake(cost):
        gain = lead(chances_with(game, stretch, better, Random(dice), count)[seat], played[seat])
    chances, luck = tuple(map(fmean, played)), _luck(game, stretch, random, effort)
    return Finding(stretch.move, seat, chances, luck, stretch.played, better, cost, gain)


def _luck(game: AnyGame, stretch: Stretch, random: Random, effort: float) -> tuple[Lead, ...]:
    """Measure luck with short playouts. Later turns add noise, which would swamp a match's sum."""
    play_briefly, count = _evaluator(game).play_briefly, max(2, round(effort * POINT_PLAYOUTS))
    before = _worlds(game, stretch.before, random, count, stretch.seat, stretch.played)
    expected = _by_seat(play_briefly, before)
    actual = _by_seat(play_briefly, _worlds(game, stretch.after, random, count))
    return tuple(
        Lead(fmean(got) - fmean(due), ((variance(got) + variance(due)) / count) ** 0.5)
        for got, due in zip(actual, expected, strict=True)
    )


def _better_plan(
    game: AnyGame, stretch: Stretch, random: Random, effort: float
) -> tuple[Plan, Lead | None]:
    """Find the best plan from the seat's View alone, so that hindsight plays no part."""
    evaluator, view = _evaluator(game), game.view(stretch.before, stretch.seat)
    search, playouts = Search(game, evaluator, view, random), effort * PLAYOUTS
    best = search.best_plan(after(SEARCH_SHARE * playouts))
    if best == stretch.played:
        return (), Lead(0, 0)
    return best, search.compare(best, stretch.played, max(2, round(MEASURE_SHARE * playouts / 2)))


def _worlds(
    game: AnyGame, state: Any, random: Random, count: int, seat: Seat = 0, plan: Plan = ()
) -> Iterator[tuple[Any, Random]]:
    """Each world has its own dice, so with one seed two plans meet the same decks and rolls."""
    evaluator = _evaluator(game)
    for _ in range(count):
        dice = Random(random.getrandbits(32))
        world = evaluator.reshuffled(state, dice)
        for move in plan:
            world = game.apply(world, seat, move)
        yield world, dice


def _by_seat(
    play_out: Callable[[Any, Random], Chances], worlds: Iterator[tuple[Any, Random]]
) -> list[tuple[float, ...]]:
    return list(zip(*(play_out(world, dice) for world, dice in worlds), strict=True))


def _evaluator(game: AnyGame) -> AnyEvaluator:
    evaluator = bots.evaluator_of(game)
    assert evaluator is not None
    return evaluator
