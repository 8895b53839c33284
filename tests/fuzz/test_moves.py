import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.catalog import versions
from games.engine.errors import RefusedMove
from games.engine.replay import states
from tests.fuzz.junk import misspelt, words_in
from tests.games.catalog.playouts import SETUPS, random_record


def positions_of(game):
    """By the first word of its entry, so that rare kinds are tried as often as common ones."""
    by_kind = {}
    for _game, seats, options in [setup for setup in SETUPS if setup[0] is game]:
        log = random_record(game, seats, options, seed=6).log
        before = [game.start(seats, options), *states(game, seats, options, log)]
        for state, entry in zip(before, log, strict=False):
            by_kind.setdefault(entry.move.split()[0], []).append((state, entry))
    return by_kind


@pytest.mark.parametrize("game", versions(), ids=lambda game: game.slug)
def test_a_misspelt_entry_is_refused_or_leaves_a_match_that_can_go_on(game, budget):
    by_kind = positions_of(game)
    vocabulary = words_in(entry.move for kind in by_kind.values() for _state, entry in kind)

    @budget
    @given(st.sampled_from(sorted(by_kind)), st.integers(0), st.data())
    def holds(kind, index, data):
        state, entry = by_kind[kind][index % len(by_kind[kind])]
        move = data.draw(misspelt(entry.move, vocabulary))
        try:
            after = game.apply(state, entry.by, move)
        except RefusedMove:
            assert move != entry.move
            return
        assert not isinstance(entry.by, int) or move in game.legal(game.view(state, entry.by))
        assert all(game.legal(game.view(after, seat)) for seat in game.turn(after).seats)

    holds()
