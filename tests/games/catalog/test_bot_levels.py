"""What holds for every bot in every game."""

from random import Random

import pytest

from games.catalog import bots
from games.catalog.simulation import play
from games.engine.replay import check
from tests.games.catalog.playouts import SETUP_IDS, SETUPS, random_states

pytestmark = pytest.mark.parametrize(("game", "seats", "options"), SETUPS, ids=SETUP_IDS)


def test_every_level_finds_a_legal_move_in_a_match_that_it_takes_over(game, seats, options):
    random = Random(0)
    for state in random_states(game, seats, options, seed=1):
        for view in (game.view(state, seat) for seat in game.turn(state).seats):
            for level in bots.levels(game) if game.legal(view) else ():
                assert bots.choose(game, level, view, random) in game.legal(view)


def test_the_stand_in_can_finish_a_match_alone(game, seats, options):
    assert check(game, play(game, ["easy"] * seats, options, Random(1))).status == "finished"
