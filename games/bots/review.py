"""Going over a match, one decision at a time: how things stood, what it cost, and the luck."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from random import Random
from statistics import fmean, variance
from typing import Any

from msgspec import Struct

from games import bots
from games.bots.judgement import AnyJudgement, Chances, Plan
from games.bots.search import PLAYOUTS, Lead, Search, after
from games.engine.game import AnyGame, Seat
from games.engine.timeline import Timeline

GLANCES = 100
# Of a turn's budget: for finding the best plan, and then for measuring its lead.
SEARCHING, MEASURING = 1, 0.5


class Stretch(Struct, frozen=True):
    """From one decision to the next. It is `own` unless it was forced or left to a stand-in."""

    move: int
    seat: Seat
    played: Plan
    own: bool
    before: Any
    after: Any


class Finding(Struct, frozen=True, omit_defaults=True):
    """`chances` are those before the decision. `luck` is what dice and cards then did to them."""

    move: int
    seat: Seat
    chances: tuple[float, ...]
    luck: tuple[Lead, ...]
    played: Plan = ()
    better: Plan = ()
    cost: Lead | None = None


def stretches(timeline: Timeline) -> list[Stretch]:
    game, log, judgement = timeline.game, timeline.record.log, _judgement(timeline.game)
    starts = [
        (step, seat)
        for step in timeline.steps[:-1]
        for seat in game.turn(step.state).seats
        if judgement.share(game.view(step.state, seat))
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


def chances_in(game: AnyGame, state: Any, random: Random) -> tuple[float, ...]:
    """As someone would say who saw every hand, but neither the decks nor the dice to come."""
    return tuple(map(fmean, _by_seat(_glances(game, state, random))))


def review_stretch(game: AnyGame, stretch: Stretch, random: Random, effort: float = 1) -> Finding:
    count = max(2, round(effort * GLANCES))
    expected = _by_seat(_glances(game, stretch.before, random, stretch.seat, stretch.played, count))
    actual = _by_seat(_glances(game, stretch.after, random, count=count))
    luck = tuple(
        Lead(fmean(got) - fmean(due), ((variance(got) + variance(due)) / count) ** 0.5)
        for got, due in zip(actual, expected, strict=True)
    )
    chances = chances_in(game, stretch.before, random)
    better, cost = _second_guess(game, stretch, random, effort) if stretch.own else ((), None)
    return Finding(stretch.move, stretch.seat, chances, luck, stretch.played, better, cost)


def _second_guess(
    game: AnyGame, stretch: Stretch, random: Random, effort: float
) -> tuple[Plan, Lead | None]:
    """From the seat's View alone, so that hindsight counts for nothing."""
    judgement, view = _judgement(game), game.view(stretch.before, stretch.seat)
    search, playouts = Search(game, judgement, view, random), effort * PLAYOUTS
    best = search.best_plan(after(SEARCHING * playouts))
    if best == stretch.played:
        return (), Lead(0, 0)
    return best, search.compare(best, stretch.played, max(2, round(MEASURING * playouts / 2)))


def _glances(
    game: AnyGame, state: Any, random: Random, seat: Seat = 0, plan: Plan = (), count: int = GLANCES
) -> Iterator[Chances]:
    judgement = _judgement(game)
    for _ in range(count):
        world = judgement.reshuffled(state, random)
        for move in plan:
            world = game.apply(world, seat, move)
        yield judgement.glance(world, random)


def _by_seat(glances: Iterable[Chances]) -> list[tuple[float, ...]]:
    return list(zip(*glances, strict=True))


def _judgement(game: AnyGame) -> AnyJudgement:
    judgement = bots.judgement_of(game)
    assert judgement is not None
    return judgement
