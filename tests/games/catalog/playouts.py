"""Every way to set a table up, and random matches at it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from random import Random
from typing import Any

from games.catalog import versions
from games.catalog.simulation import play
from games.engine.game import AnyGame
from games.engine.options import InvalidSetup, ListOption, Options
from games.engine.record import Record
from games.engine.replay import states
from tests.games.catalog.specifics import specifics


def _all_options(game: AnyGame) -> Iterator[Options]:
    for choices in product(*(option.choices for option in game.options)):
        yield {o.name: choice.value for o, choice in zip(game.options, choices, strict=True)}


def all_setups(game: AnyGame) -> list[tuple[int, Options]]:
    return list(product(game.seat_counts, _all_options(game)))


def random_list(option: ListOption, random: Random) -> str:
    """An allowed list. It is drawn from only some of the words, so it is often lopsided."""
    while True:
        words = random.sample(option.words, random.randint(1, len(option.words)))
        drawn = random.choices(words, k=random.randint(option.fewest, option.most))
        # Few lists of payouts rise by chance.
        for attempt in (drawn, sorted(drawn, key=option.words.index)):
            with suppress(InvalidSetup):
                return option.tidy(",".join(attempt))


def random_numbers(game: AnyGame, random: Random) -> dict[str, str]:
    return game.checked_numbers({o.name: random_list(o, random) for o in game.house_numbers})


def setups_of(game: AnyGame) -> list[tuple[int, Options]]:
    """Those with the default numbers, and the first and the last again with random ones."""
    setups = getattr(specifics(game), "SETUPS", all_setups(game))
    random = Random(game.slug)
    again = (setups[0], setups[-1]) if game.house_numbers else ()
    return [*setups, *((n, {**options, **random_numbers(game, random)}) for n, options in again)]


def _name(game: AnyGame, seats: int, options: Options) -> str:
    numbers = game.checked_numbers(options)
    choices = [value for name, value in options.items() if name not in numbers]
    words = (game.slug, f"v{game.version}", f"{seats}p", *choices)
    return "-".join(map(str, words)) + ("-own_numbers" if numbers else "")


SETUPS = [(game, seats, options) for game in versions() for seats, options in setups_of(game)]
SETUP_IDS = [_name(*setup) for setup in SETUPS]


def random_record(game: AnyGame, seats: int, options: Options, seed: int) -> Record:
    return play(game, ["random"] * seats, options, Random(seed))


def random_states(game: AnyGame, seats: int, options: Options, seed: int) -> Iterator[Any]:
    """The state after each entry of one random match, to its end."""
    yield from states(game, seats, options, random_record(game, seats, options, seed).log)
