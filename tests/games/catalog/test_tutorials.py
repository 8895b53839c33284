"""What holds for the guide of every game."""

from random import Random

import pytest

from games.catalog import bots, current_games, tutorial_of
from games.engine.chance import Chance
from games.engine.game import CHANCE, CLOCK
from games.engine.record import Entry
from games.engine.replay import states
from games.engine.tutorial import LEARNER, read_script, stacked

# Three lines and two on a phone, once German has made them a third longer.
LONGEST_RULE, LONGEST_TASK, LONGEST_TITLE = 105, 66, 24


@pytest.fixture(params=current_games().values(), ids=current_games())
def game(request):
    return request.param


def course(game):
    guide = tutorial_of(game)
    return list(states(game, guide.seats, guide.options, guide.log))


def test_a_script_is_read_run_by_run():
    assert list(read_script("0: card\n 2x2, done;\n chance: roll shift;\n")) == [
        Entry(0, "card 2x2"),
        Entry(0, "done"),
        Entry(CHANCE, "roll shift"),
    ]


def test_a_stack_has_every_piece_with_the_named_ones_on_top():
    assert stacked("c a", "aabc") == "c a a b"


def test_every_entry_is_legal_and_the_learner_wins_whatever_follows(game):
    last = course(game)[-1]
    for seed in range(30):
        state, random = last, Random(seed)
        while not (turn := game.turn(state)).over:
            if turn.chance:
                actor, move = CHANCE, game.draw(state, Chance(random.randbytes(32), 0))
            elif rivals := [seat for seat in turn.seats if seat != LEARNER]:
                actor = random.choice(rivals)
                move = bots.choose(game, "random", game.view(state, actor), random)
            else:
                actor, move = CLOCK, random.choice(turn.timers).move
            state = game.apply(state, actor, move)
        ranks = game.result(state).ranks
        assert [seat for seat, rank in enumerate(ranks) if rank == 1] == [LEARNER]


def test_nothing_that_the_site_does_by_itself_slips_through_a_gate(game):
    guide, after = tutorial_of(game), course(game)
    for step, start in zip(guide.steps, guide.bounds, strict=False):
        if step.gate:
            assert not game.turn(after[start - 1]).chance
            assert game.forced(game.view(after[start - 1], LEARNER)) is None


def test_a_trial_move_can_be_taken_back(game):
    guide, after = tutorial_of(game), course(game)
    for step, start in zip(guide.steps, guide.bounds, strict=False):
        assert bool(step.trial) == (step.gate == "undo")
        if step.trial:
            view = game.view(after[start - 1], LEARNER)
            assert step.trial in game.legal(view)
            assert game.is_draft(view, step.trial)
            assert not step.entries


def test_a_guide_is_short_and_its_words_fit_a_phone(game):
    steps = tutorial_of(game).steps
    assert 10 <= len(steps) <= 16
    for step in steps:
        assert len(step.title) <= LONGEST_TITLE, step.title
        assert len(step.rule) <= LONGEST_RULE, step.rule
        assert len(step.task) <= LONGEST_TASK, step.task
