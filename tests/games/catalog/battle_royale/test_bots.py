from random import Random

import pytest
from msgspec.structs import replace

from games.catalog import bots
from games.catalog.simulation import play
from tests.games.catalog.battle_royale.positions import GAME, after, position, rolled, with_cards

LEVELS = pytest.mark.parametrize("level", ["easy", "normal"])


def share_of_wins(level, against, matches):
    """Outright wins of one bot against two others, from each seat in turn."""
    wins = 0
    for seed in range(matches):
        at = seed % 3
        levels = [level if other == at else against for other in range(3)]
        ranks = play(GAME, levels, {}, Random(seed)).result.ranks
        wins += ranks[at] == 1 and ranks.count(1) == 1
    return wins / matches


def choices(level, state):
    view = GAME.view(state, state.actor)
    return {bots.choose(GAME, level, view, Random(seed)) for seed in range(20)}


def pause(state):
    return bots.thinking_seconds(GAME, "normal", GAME.view(state, state.actor), Random(0))


@pytest.mark.parametrize(
    ("level", "against", "at_least"),
    [("normal", "random", 0.9), ("normal", "easy", 0.7), ("easy", "random", 0.7)],
)
def test_a_level_beats_those_below_it(level, against, at_least):
    assert share_of_wins(level, against, matches=15) >= at_least


@LEVELS
def test_a_bot_flees_the_eliminator(level):
    assert choices(level, position("0* . _ 1", card="3x1")) == {"move a1 b1"}


@LEVELS
def test_a_bot_would_rather_stay_than_step_onto_the_eliminator(level):
    assert choices(level, position("0 .* _ 1", card="3x1")) == {"done"}


@LEVELS
def test_a_bot_builds_a_majority(level):
    assert choices(level, position(". 0 01", card="3x1")) == {"move b1 c1"}


@LEVELS
def test_a_bot_pushes_a_rival_into_the_sea(level):
    state = position("0 111nn _", card="3x1")
    assert choices(level, state) == {"move a1 b1 e"}
    assert choices(level, after(state, "move a1 b1 e")) == {"push 1"}


@LEVELS
def test_a_bot_makes_for_the_flag_when_little_is_left(level):
    picture = """
        . 0 .
        _ _ _
        1 _ _
    """
    assert choices(level, position(picture, card="3x1")) == {"move b3 c3"}


@LEVELS
def test_a_bot_shifts_the_eliminator_under_its_rivals(level):
    assert choices(level, rolled("shift", "00 01 111")) == {"shift c1"}


@LEVELS
def test_a_bot_chooses_the_action_that_suits_it(level):
    assert choices(level, rolled("choice", "001 001 0*")) == {"choose battle"}
    assert choices(level, rolled("choice", "011 0 111*")) == {"choose explosion"}


def test_normal_plays_the_card_that_reaches():
    state = with_cards(position("0 . . . 01"), hand="1x4 2x2 3x1 5x1")
    assert choices("normal", state) == {"card 1x4"}


def test_a_bot_waits_for_a_battle_or_an_explosion_to_be_shown():
    quiet = pause(after(rolled("shift", "0 1"), "shift a1"))
    assert pause(after(rolled("battle", "001 1"), "capture a1 1")) > quiet + 1
    assert pause(rolled("explosion", "0 1 .*")) > quiet + 1


def test_a_whole_turn_takes_about_four_seconds():
    log = play(GAME, ["normal"] * 3, {}, Random(0)).log
    turns = sum(entry.move.startswith("card") for entry in log)
    assert 3500 < log[-1].ms / turns < 5000


def test_a_bot_leaves_time_to_find_ones_army_before_the_first_card():
    first = position("0 1")
    assert pause(first) > pause(replace(first, turn=2)) + 3
