"""A guided first match for every game: an arranged log, and the words that go with it."""

from functools import cache
from importlib import import_module

from games.engine.game import AnyGame
from games.guides.guide import Guide


@cache
def guide_to(game: AnyGame) -> Guide:
    guide: Guide = import_module(f"{__name__}.{game.package}").GUIDE
    return guide
