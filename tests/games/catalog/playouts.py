"""Every way to set a table up, and random matches at it."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

from games.catalog import versions
from games.catalog.simulation import play
from games.engine.game import AnyGame
from games.engine.options import Options
from games.engine.record import Record
from games.engine.replay import states
from tests.games.catalog.specifics import specifics


def _all_options(game: AnyGame) -> Iterator[Options]:
    for choices in product(*(option.choices for option in game.options)):
        yield {o.name: choice.value for o, choice in zip(game.options, choices, strict=True)}


def all_setups(game: AnyGame) -> list[tuple[int, Options]]:
    return list(product(game.seat_counts, _all_options(game)))


SETUPS = [
    (game, seats, options)
    for game in versions()
    for seats, options in getattr(specifics(game), "SETUPS", all_setups(game))
]
SETUP_IDS = [
    "-".join(map(str, (game.slug, f"v{game.version}", f"{seats}p", *options.values())))
    for game, seats, options in SETUPS
]


def random_record(game: AnyGame, seats: int, options: Options, seed: int) -> Record:
    return play(game, ["random"] * seats, options, Random(seed))


def random_states(game: AnyGame, seats: int, options: Options, seed: int) -> Iterator[Any]:
    """The state after each entry of one random match, to its end."""
    yield from states(game, seats, options, random_record(game, seats, options, seed).log)
