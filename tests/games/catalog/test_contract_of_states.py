"""What the platform relies on in every game: storing, replaying and keeping secrets."""

from random import Random

import msgspec
import pytest

from games.engine.reader import read_record
from games.engine.record import write_record
from games.engine.replay import check, states
from tests.games.catalog.playouts import SETUP_IDS, SETUPS, random_record, random_states
from tests.games.catalog.specifics import specifics

pytestmark = pytest.mark.parametrize(("game", "seats", "options"), SETUPS, ids=SETUP_IDS)


def through_json(value, shape):
    return msgspec.json.decode(msgspec.json.encode(value), type=shape)


def test_a_written_record_replays_to_the_same_states(game, seats, options):
    played = random_record(game, seats, options, seed=1)
    read = read_record(write_record(played))
    assert list(states(game, seats, read.options, read.log)) == list(
        states(game, seats, options, played.log)
    )
    verdict = check(game, read)
    assert (verdict.status, verdict.scores) == ("finished", played.result.scores)
    assert verdict.secret_checked


def test_snapshots_and_views_survive_json(game, seats, options):
    for state in [game.start(seats, options), *random_states(game, seats, options, seed=2)]:
        assert through_json(state, game.state_type) == state
        view = game.view(state, 0)
        assert through_json(view, game.view_type) == view


def test_a_state_is_frozen_all_the_way_down(game, seats, options):
    # Only a value with no list, dict or mutable Struct anywhere inside it can be hashed.
    match = list(random_states(game, seats, options, seed=3))
    assert len(set(match)) == len(match)


def test_other_seats_secrets_make_no_difference_to_a_view(game, seats, options):
    random, compared = Random(0), 0
    for state in random_states(game, seats, options, seed=4):
        for seat in (None, *range(seats)):
            twin = specifics(game).with_other_secrets(state, seat, random)
            # Where the rules make it public who must act, that may differ between twins.
            if twin != state and game.turn(twin) == game.turn(state):
                assert game.view(twin, seat) == game.view(state, seat)
                compared += 1
    assert compared > 0


def test_an_imagined_state_fits_the_view_and_has_every_piece(game, seats, options):
    random, pieces = Random(0), specifics(game).pieces
    for state in random_states(game, seats, options, seed=5):
        for seat in game.turn(state).seats:
            imagined = game.imagine(game.view(state, seat), random)
            assert game.view(imagined, seat) == game.view(state, seat)
            assert pieces(imagined) == pieces(state)


def test_what_is_hidden_is_imagined_differently_each_time(game, seats, options):
    state = next(s for s in random_states(game, seats, options, seed=6) if game.turn(s).seats)
    view = game.view(state, 0)
    assert game.imagine(view, Random(1)) != game.imagine(view, Random(2))
