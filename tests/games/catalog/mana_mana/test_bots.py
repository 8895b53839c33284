from random import Random

import pytest
from msgspec.structs import replace

from games.catalog import bots
from games.catalog.simulation import play
from games.engine.replay import states
from tests.games.catalog.mana_mana.positions import GAME, position, seat


def share_of_wins(level, against, matches=60):
    """Outright wins of one bot against two others, from each seat in turn."""
    wins = 0
    for seed in range(matches):
        at = seed % 3
        levels = [level if other == at else against for other in range(3)]
        ranks = play(GAME, levels, {}, Random(seed)).result.ranks
        wins += ranks[at] == 1 and ranks.count(1) == 1
    return wins / matches


def choices(level, state):
    view = GAME.view(state, state.to_move)
    return {bots.choose(GAME, level, view, Random(seed)) for seed in range(20)}


def test_the_levels_are_listed_weakest_first():
    assert bots.levels(GAME) == ("random", "easy", "normal", "strong")


@pytest.mark.parametrize(
    ("level", "against", "at_least"),
    [("normal", "random", 0.9), ("normal", "easy", 0.8), ("easy", "random", 0.6)],
)
def test_a_level_beats_those_below_it(level, against, at_least):
    assert share_of_wins(level, against) >= at_least


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_bots_do_not_lock_the_table_up(level):
    for seed in range(20):
        *_, last = states(GAME, 3, {}, play(GAME, [level] * 3, {}, Random(seed)).log)
        assert last.turns_left == 0


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_cashes_in_on_its_last_turn(level):
    state = replace(position(seat(hand="bbbb", mana=5)), turns_left=3)
    assert choices(level, state) == {"lay blue 4 0"}


def test_normal_closes_a_row_of_five_before_someone_else_does():
    assert choices("normal", position(seat(hand="b"), seat(rows="bbbbb"))) == {"lay blue 1 1"}


def test_bots_move_at_a_pace_that_people_can_follow():
    view = GAME.view(position(), 0)
    pauses = {bots.thinking_seconds(GAME, "normal", view, Random(seed)) for seed in range(20)}
    assert 1.2 <= min(pauses) < max(pauses) <= 2
