"""The games, as the API describes them."""

from typing import Annotated

from msgspec import Struct

from games.catalog import bots
from games.engine.game import AnyGame
from games.engine.options import OptionValue
from games.matches.render.document import about


class OptionDocument(Struct):
    name: str
    label: str
    values: list[OptionValue]
    default: OptionValue
    default_async: Annotated[OptionValue, about("The default in a match over days.")]


class GameDocument(Struct):
    game: Annotated[str, about("What every other call knows it by.")]
    name: str
    rules: Annotated[int, about("The version of the rules that a new match gets.")]
    seat_counts: list[int]
    options: list[OptionDocument]
    bot_levels: Annotated[list[str], about("Weakest first.")]


class Games(Struct):
    games: list[GameDocument]


def game_document(game: AnyGame) -> GameDocument:
    return GameDocument(
        game=game.slug,
        name=game.name,
        rules=game.version,
        seat_counts=list(game.seat_counts),
        options=[
            OptionDocument(
                name=option.name,
                label=option.label,
                values=[choice.value for choice in option.choices],
                default=option.default,
                default_async=game.slow_options.get(option.name, option.default),
            )
            for option in game.options
        ],
        bot_levels=list(bots.levels(game)),
    )
