"""Bots for every game. A bot is handed a View, so it knows no more than a person in its seat."""

from random import Random
from typing import Any

from games.catalog import part_of
from games.engine.bots import AnyEvaluator, BotLevels, Plan
from games.engine.game import AnyGame, Game, ViewT
from games.engine.options import Options
from games.engine.search import PLAYOUTS, Search, Stop, after

LEVELS = ("random", "easy", "normal", "strong")
RANDOM = "random"
STRONG = "strong"
# A level that searches plays like this level wherever it has no plan.
WITHOUT_SEARCH = "normal"


def levels(game: AnyGame) -> tuple[str, ...]:
    """The levels that this game has, weakest first."""
    own = {"random", *_bots_of(game).strategies}
    return tuple(level for level in LEVELS if level in own or searches(game, level))


def distinct_levels(game: AnyGame, options: Options) -> tuple[str, ...]:
    """The levels that pages offer, since with these options each beats the one before it."""
    needless = _bots_of(game).needless_levels(options)
    return tuple(level for level in levels(game) if level not in needless)


def ladder(game: AnyGame, options: Options) -> tuple[str, ...]:
    """The levels to be beaten. The random bot is one only in a game that has no other."""
    return tuple(level for level in distinct_levels(game, options) if level != RANDOM) or (RANDOM,)


def evaluator_of(game: AnyGame) -> AnyEvaluator | None:
    return _bots_of(game).evaluator


def searches(game: AnyGame, level: str) -> bool:
    return level == STRONG and evaluator_of(game) is not None


def choose(game: Game[Any, ViewT], level: str, view: ViewT, random: Random) -> str:
    """A legal move for the viewer, who must have one, at once and without any search."""
    if level == "random":
        return random.choice(game.legal(view))
    strategy = WITHOUT_SEARCH if searches(game, level) else level
    return _bots_of(game).strategies[strategy](view, random)


def plan(
    game: Game[Any, ViewT], level: str, view: ViewT, random: Random, playouts: int | None = None
) -> Plan:
    """The viewer's next moves, with a budget of `playouts` a turn. One seed gives one plan."""
    evaluator = evaluator_of(game) if level == STRONG else None
    if evaluator and (share := evaluator.share(view)):
        return best_plan(game, view, random, after(share * (playouts or PLAYOUTS)))
    return (choose(game, level, view, random),)


def best_plan(game: Game[Any, ViewT], view: ViewT, random: Random, stop: Stop) -> Plan:
    evaluator = evaluator_of(game)
    assert evaluator is not None
    return Search(game, evaluator, view, random).best_plan(stop)


def thinking_seconds(game: Game[Any, ViewT], level: str, view: ViewT, random: Random) -> float:
    """How long the bot waits before it moves, so that people can follow."""
    return _bots_of(game).thinking_seconds(level, view, random)


def _bots_of(game: AnyGame) -> BotLevels[Any]:
    bot_levels: BotLevels[Any] = part_of(game, "bots").BOTS
    return bot_levels
