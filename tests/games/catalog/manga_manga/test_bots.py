from random import Random
from statistics import median

import pytest

from games.catalog import bots
from games.catalog.manga_manga.rules.state import (
    FLIP_WHEN_OVERLOOKED,
    FLIP_WHEN_STUCK,
    RESULT_ON_SCREEN,
)
from games.catalog.simulation import play
from tests.games.catalog.manga_manga.positions import GAME, after, dealt, fight, seat


def share_of_wins(level, against, matches, **options):
    """Wins of one bot against two others, from each seat in turn."""
    wins = 0
    for seed in range(matches):
        at = seed % 3
        levels = [level if other == at else against for other in range(3)]
        wins += play(GAME, levels, options, Random(seed)).result.ranks[at] == 1
    return wins / matches


def choices(level, state, seat=0):
    return {bots.choose(GAME, level, GAME.view(state, seat), Random(seed)) for seed in range(20)}


def pauses(level, state, count=50):
    random, view = Random(0), GAME.view(state, 0)
    return [bots.thinking_seconds(GAME, level, view, random) for _ in range(count)]


@pytest.mark.parametrize(("level", "against"), [("normal", "easy"), ("strong", "normal")])
def test_a_level_outraces_the_one_below_it(level, against):
    assert share_of_wins(level, against, matches=15) >= 0.7


@pytest.mark.slow
def test_in_turns_normal_wins_more_than_its_share_against_random():
    assert share_of_wins("normal", "random", matches=210, pace="turns") >= 0.38


@pytest.mark.parametrize(
    ("level", "seconds"), [("random", 2.2), ("easy", 2.2), ("normal", 1.3), ("strong", 0.8)]
)
def test_bots_react_like_people(level, seconds):
    reactions = pauses(level, fight("rb", "og", "og"), count=1000)
    assert median(reactions) == pytest.approx(seconds, rel=0.05)
    assert 0.35 <= min(reactions) < 0.6 * seconds
    assert max(reactions) > 1.8 * seconds


def test_the_time_taken_over_discs_shows_the_result_and_hides_a_lone_sword():
    sword, swap = (dealt(seat(discs=disc), "og", "og", number=2) for disc in ("sword", "swap"))
    assert pauses("normal", sword) == pauses("normal", swap)
    assert min(pauses("normal", sword)) > RESULT_ON_SCREEN


def test_a_stuck_bot_waits_for_the_flip_rather_than_draw():
    assert min(pauses("strong", fight("og", "rb rb"))) > FLIP_WHEN_OVERLOOKED


def test_a_stuck_bot_draws_once_the_missing_flip_shows_that_the_last_card_is_coming():
    waits = pauses("normal", fight("og", "rb"))
    assert FLIP_WHEN_STUCK < min(waits) < max(waits) < FLIP_WHEN_OVERLOOKED


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_a_bot_that_can_play_does_not_draw(level):
    assert choices(level, fight("rb og", "og")) == {"play red/blue"}


def test_easy_names_the_colour_that_it_holds_most_of():
    assert choices("easy", fight("D og gb gy", "og", "og")) == {"play dragon green"}


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_a_dragon_is_kept_for_last(level):
    assert choices(level, fight("rb D", "og", "og")) == {"play red/blue"}


def test_unbarred_normal_starts_the_longest_run_of_its_own_cards():
    assert choices("normal", fight("rb rg bp gy yo", "og")) == {"play red/green"}


def test_normal_swaps_its_doubles_before_it_discards():
    state = dealt(seat("rb rb og og yp D", "discard swap"), "og", "og")
    assert choices("normal", state) == {"disc swap orange/green red/blue"}


def test_normal_keeps_a_swap_that_would_not_improve_its_hand():
    assert choices("normal", dealt(seat("rb og yp D", "swap"), "og", "og")) == {"done"}


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_a_bot_discards_but_never_a_dragon(level):
    state = dealt(seat("rb D", "discard"), "og", "og")
    assert choices(level, state) == {"disc discard red/blue"}


def test_strong_calls_for_a_colour_that_the_others_failed_to_follow():
    state = after(fight("D og", "og", "og", pile="by gb gb"), "clock flip", "clock flip")
    assert choices("strong", state) == {"play dragon yellow"}
    assert "play dragon yellow" not in choices("normal", state)
