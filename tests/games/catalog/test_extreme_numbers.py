"""No allowed house numbers keep a match from ending, or make its record too long to upload."""

from random import Random

import pytest

from games.catalog import current_games, find_game
from games.catalog.simulation import play
from games.engine.replay import check
from games.features.replays.uploads import MOST_ENTRIES
from tests.games.catalog.playouts import random_numbers

pytestmark = pytest.mark.slow


def repeated(*runs):
    return ",".join(word for count, word in runs for _ in range(count))


IN_TURNS = {"pace": "turns"}
EXTREMES = {
    "nothing pays": ("mana-mana", 3, {"payouts": repeated((6, "0"))}),
    "all pays 20": ("mana-mana", 4, {"payouts": repeated((6, "20"))}),
    "only a full row pays": ("mana-mana", 3, {"payouts": "0,0,0,0,0,1"}),
    "shields of 0": ("manga-manga", 2, {**IN_TURNS, "shields": repeated((11, "0"), (1, "1"))}),
    "shields of 3": ("manga-manga", 6, {**IN_TURNS, "shields": repeated((11, "3"), (1, "2"))}),
    "shields of 5": ("manga-manga", 2, {"shields": repeated((12, "5"))}),
    "only swaps": ("manga-manga", 6, {"consolation_discs": repeated((9, "swap"))}),
    "five discards": (
        "manga-manga",
        3,
        {**IN_TURNS, "consolation_discs": repeated((5, "discard"), (4, "banish"))},
    ),
    "the least happens": (
        "battle-royale",
        2,
        {
            "layout": "full",
            "talents": True,
            "cards": repeated((6, "1x1")),
            "die": repeated((5, "shift"), (1, "explosion")),
        },
    ),
    "a planner holds the whole deck": (
        "battle-royale",
        4,
        {"talents": True, "even_talents": True, "even_start": True, "cards": repeated((6, "4x1"))},
    ),
    "the most warriors walk": (
        "battle-royale",
        4,
        {"cards": repeated((20, "5x4+shift")), "die": repeated((5, "shift"), (1, "explosion"))},
    ),
    "the most explodes": (
        "battle-royale",
        4,
        {
            "cards": repeated((6, "1x4+explosion")),
            "die": repeated((6, "explosion")),
            "holes": "a1,b1,c1,d1,e1,a2",
        },
    ),
}


def ends_soundly(game, levels, options, seed):
    record = play(game, levels, options, Random(seed), playouts=4)
    return check(game, record).status == "finished" and len(record.log) <= MOST_ENTRIES


@pytest.mark.parametrize(("slug", "seats", "options"), EXTREMES.values(), ids=EXTREMES)
@pytest.mark.parametrize("level", ["random", "easy", "normal"])
def test_bots_finish_a_match_with_extreme_numbers(slug, seats, options, level):
    assert ends_soundly(find_game(slug), [level] * seats, options, seed=1)


@pytest.mark.parametrize("game", current_games().values(), ids=current_games())
def test_bots_finish_matches_with_random_numbers(game):
    for seed in range(12):
        levels = ["easy", "normal" if seed else "strong", "random"]
        options = {**(game.over_days_options if seed % 2 else {})}
        assert ends_soundly(game, levels, options | random_numbers(game, Random(seed)), seed)
