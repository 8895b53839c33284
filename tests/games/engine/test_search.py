from itertools import islice
from random import Random

import pytest

from games.catalog import bots
from games.catalog.mana_mana.bots.sketch import NUMBERS, ORDERS, Sketch
from games.catalog.mana_mana.rules.cards import COLOURS
from games.catalog.mana_mana.rules.notation import parse
from games.catalog.simulation import play
from games.engine.replay import check
from games.engine.search import after, lead
from tests.games.catalog.battle_royale import positions as royale
from tests.games.catalog.mana_mana import positions as mana
from tests.games.catalog.playouts import SETUP_IDS, SETUPS, random_states

SEARCHED = [
    pytest.param(*s, id=i)
    for s, i in zip(SETUPS, SETUP_IDS, strict=True)
    if bots.evaluator_of(s[0])
]


@pytest.mark.parametrize(("game", "seats", "options"), SEARCHED)
def test_a_plan_is_legal_to_its_end_and_made_in_a_state_that_fits_the_view(game, seats, options):
    random, evaluator = Random(0), bots.evaluator_of(game)
    for state in islice(random_states(game, seats, options, seed=2), 0, None, 23):
        for seat in game.turn(state).seats:
            view, then = game.view(state, seat), state
            assert game.view(evaluator.guess_state(view, random), seat) == view
            for move in bots.best_plan(game, view, random, after(1)):
                assert move in game.legal(game.view(then, seat))
                then = game.apply(then, seat, move)


@pytest.mark.slow
@pytest.mark.parametrize("game", [mana.GAME, royale.GAME])
def test_a_seed_and_a_count_repeat_a_match(game):
    first, again = (play(game, ["strong", "easy", "easy"], {}, Random(1), 20) for _ in range(2))
    assert first == again
    assert check(game, first).status == "finished"


def test_the_search_stops_when_it_is_told_to():
    asked, view = [], mana.GAME.view(mana.position(mana.seat("rrb", mana=3)), 0)
    bots.best_plan(mana.GAME, view, Random(1), lambda made: asked.append(made) or len(asked) == 3)
    assert asked == [0, 7, 14]


def test_with_no_time_it_plays_like_normal():
    view = mana.GAME.view(mana.position(mana.seat("rrrrrrb")), 0)
    assert bots.best_plan(mana.GAME, view, Random(1), after(0)) == ("lay red 6 0",)


def test_it_takes_the_flag_before_the_last_tile_goes():
    state = royale.position(
        """
        _ 00* 0111
        _ _   _
        _ _   _
        """
    )
    for seat in (0, 1):
        state = royale.with_cards(
            state,
            seat,
            hand="1x4 2x2 2x3 3x1",
            deck="3x2 4x1 5x1",
            discards="2x1+battle 1x2+explosion 2x2+shift",
        )
    plan = bots.best_plan(royale.GAME, royale.GAME.view(state, 0), Random(1), after(100))
    assert royale.after(state, *plan).island["c3"].warriors == (0, 0, 0, 1, 1)


def test_a_lead_is_measured_world_by_world_so_that_shared_luck_cancels():
    measured = lead([0.25, 0.75, 1.0], [0.0, 0.5, 0.75])
    assert (measured.size, measured.error) == (0.25, 0)


@pytest.mark.parametrize("level", ["random", "normal"])
@pytest.mark.parametrize("seats", [3, 4])
def test_the_sketch_keeps_to_mana_manas_rules(level, seats):
    game = mana.GAME
    deal, *entries = play(game, [level] * seats, {}, Random(3)).log
    state = game.apply(game.start(seats, game.checked_options(seats, {})), deal.by, deal.move)
    sketch = Sketch(state)
    for entry in entries:
        colour, count, at = sketch.idea(ORDERS[0])
        idea = (
            f"take {COLOURS[colour]} {count}"
            if at is None
            else f"lay {COLOURS[colour]} {count} {at}"
        )
        assert (idea if count else "pass") in mana.legal(state)
        move, state = parse(entry.move), game.apply(state, entry.by, entry.move)
        sketch.play(
            NUMBERS[getattr(move, "colour", "red")],
            getattr(move, "count", 0),
            getattr(move, "at", None),
        )
        assert vars(sketch) == vars(Sketch(state))
        assert (sketch.over, tuple(sketch.scores)) == (state.over, game.standings(state).scores)
