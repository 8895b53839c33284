"""Bots for every game. A bot is handed a View, so it knows no more than a person in its seat."""

from functools import cache
from importlib import import_module
from random import Random
from typing import Any

from games.bots.repertoire import Repertoire
from games.engine.game import AnyGame, Game, ViewT

LEVELS = ("random", "easy", "normal", "strong")


def levels(game: AnyGame) -> tuple[str, ...]:
    """The levels that this game has, weakest first."""
    strategies = _repertoire(game.package).strategies
    return tuple(level for level in LEVELS if level == "random" or level in strategies)


def choose(game: Game[Any, ViewT], level: str, view: ViewT, random: Random) -> str:
    """A legal move for the viewer, who must have one."""
    if level == "random":
        return random.choice(game.legal(view))
    return _repertoire(game.package).strategies[level](view, random)


def thinking_seconds(game: Game[Any, ViewT], level: str, view: ViewT, random: Random) -> float:
    """How long the bot waits before it moves, so that people can follow."""
    return _repertoire(game.package).thinking_seconds(level, view, random)


@cache
def _repertoire(package: str) -> Repertoire[Any]:
    repertoire: Repertoire[Any] = import_module(f"{__name__}.{package}").REPERTOIRE
    return repertoire
