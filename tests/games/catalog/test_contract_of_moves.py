"""What the platform relies on in every game: moves, prompts and the end."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.errors import RefusedMove
from games.engine.game import CHANCE, CLOCK, ranks_by
from tests.games.catalog.playouts import SETUP_IDS, SETUPS, random_record, random_states
from tests.games.catalog.specifics import specifics

pytestmark = pytest.mark.parametrize(("game", "seats", "options"), SETUPS, ids=SETUP_IDS)


def accepts(game, state, actor, move):
    try:
        game.apply(state, actor, move)
    except RefusedMove:
        return False
    return True


def test_the_legal_moves_apply_and_all_others_are_refused(game, seats, options):
    for state in [game.start(seats, options), *random_states(game, seats, options, seed=1)]:
        candidates = specifics(game).candidate_moves(state)
        for seat in range(seats):
            accepted = [move for move in candidates if accepts(game, state, seat, move)]
            assert sorted(game.legal(game.view(state, seat))) == sorted(accepted)


def test_nobody_else_can_make_a_seats_move(game, seats, options):
    for state in random_states(game, seats, options, seed=2):
        assert game.legal(game.view(state, None)) == []
        for seat in game.turn(state).seats:
            for move in game.legal(game.view(state, seat)):
                assert not any(accepts(game, state, by, move) for by in (CHANCE, CLOCK, -1, seats))


def test_a_move_has_only_one_spelling(game, seats, options):
    state = game.start(seats, options)
    for entry in random_record(game, seats, options, seed=3).log:
        for spelling in (entry.move.upper(), f" {entry.move}", f"{entry.move}\n"):
            assert not accepts(game, state, entry.by, spelling)
        state = game.apply(state, entry.by, entry.move)


def test_any_text_is_a_legal_move_or_is_refused_with_a_reason(game, seats, options):
    positions = [s for s in random_states(game, seats, options, seed=4) if game.turn(s).seats]
    moves = specifics(game).candidate_moves(positions[0])
    words = st.sampled_from(sorted({word for move in moves for word in move.split()}))

    @settings(derandomize=True, database=None, deadline=None, max_examples=50)
    @given(st.integers(0, len(positions) - 1), st.lists(words | st.text(), max_size=5))
    def holds(index, text):
        state, move = positions[index], " ".join(text)
        seat = game.turn(state).seats[0]
        assert accepts(game, state, seat, move) == (move in game.legal(game.view(state, seat)))

    holds()


def test_a_seat_that_can_move_has_a_prompt_that_it_never_answered_before(game, seats, options):
    state, answered = game.start(seats, options), set()
    for entry in random_record(game, seats, options, seed=5).log:
        for seat in range(seats):
            if game.legal(game.view(state, seat)):
                assert seat in game.turn(state).seats
                assert game.prompt(state, seat) is not None
                assert (seat, game.prompt(state, seat)) not in answered
        if isinstance(entry.by, int):
            answered.add((entry.by, game.prompt(state, entry.by)))
        state = game.apply(state, entry.by, entry.move)
    assert all(game.prompt(state, seat) is None for seat in range(seats))


def test_every_random_match_ends_and_only_then_has_a_result(game, seats, options):
    for seed in range(10):
        *earlier, last = random_states(game, seats, options, seed)
        result = game.result(last)
        assert all(game.result(state) is None for state in earlier)
        assert len(result.scores) == len(result.ranks) == seats
        assert result.ranks == ranks_by([-rank for rank in result.ranks])


def test_a_match_can_be_ranked_wherever_it_stops(game, seats, options):
    for state in [game.start(seats, options), *random_states(game, seats, options, seed=6)]:
        ranks = game.standings(state).ranks
        assert len(ranks) == seats
        assert 1 in ranks


def test_no_piece_appears_or_vanishes(game, seats, options):
    counts = [
        specifics(game).pieces(state)
        for seed in range(3)
        for state in random_states(game, seats, options, seed)
        if not game.turn(state).chance
    ]
    assert all(before == after for before, after in pairwise(counts))
