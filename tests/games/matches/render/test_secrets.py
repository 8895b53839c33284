"""The contract's last clause: what leaves the server doesn't depend on what a viewer can't see."""

from itertools import islice, pairwise
from random import Random

import msgspec
import pytest

from games.matches.render.api_document import document_of
from games.matches.render.html import menu_html, page_regions, table_html
from games.matches.render.player_table import table_for
from games.matches.render.regions import push_html
from games.matches.store.loaded_match import LoadedMatch
from tests.games.catalog.playouts import SETUP_IDS, SETUPS, random_states
from tests.games.catalog.specifics import specifics
from tests.harness.tables import begun, person


def sent(table, state, user_id):
    table.state = state
    player_table = table_for(table, user_id)
    return (
        table_html(player_table),
        menu_html(player_table),
        msgspec.json.encode(document_of(player_table)),
    )


@pytest.mark.parametrize(("game", "seats", "options"), SETUPS, ids=SETUP_IDS)
def test_states_that_differ_only_in_secrets_are_sent_alike(db, game, seats, options):
    people = [person(f"Player{number}") for number in range(seats)]
    table = LoadedMatch.load(begun(*people, game=game.slug, seats=seats, options=options))
    random, compared = Random(1), 0
    states = [state for state in random_states(game, seats, options, 1) if game.turn(state).seats]
    for state in islice(states, 0, None, len(states) // 8):
        for seat, user_id in [(None, None), *enumerate(user.pk for user in people)]:
            twin = specifics(game).with_other_secrets(state, seat, random)
            if not game.turn(state).race and game.turn(twin) != game.turn(state):
                continue  # Here the rules make it public who must act.
            compared += twin != state
            assert sent(table, twin, user_id) == sent(table, state, user_id)
            assert table.match.secret not in str(sent(table, state, user_id))
    assert compared


def pushed(table, before, after, user_id):
    regions = []
    for table.state in (before, after):
        regions.append(page_regions(table_for(table, user_id)))
    return push_html(regions[1], regions[0])


@pytest.mark.parametrize(("game", "seats", "options"), SETUPS, ids=SETUP_IDS)
def test_which_regions_a_move_changes_does_not_depend_on_secrets(db, game, seats, options):
    people = [person(f"Player{number}") for number in range(seats)]
    table = LoadedMatch.load(begun(*people, game=game.slug, seats=seats, options=options))
    random, compared = Random(1), 0
    states = [state for state in random_states(game, seats, options, 1) if game.turn(state).seats]
    for move in islice(pairwise(states), 0, None, len(states) // 4):
        for seat, user_id in [(None, None), (0, people[0].pk)]:
            twins = [specifics(game).with_other_secrets(state, seat, random) for state in move]
            turns = zip(map(game.turn, move), map(game.turn, twins), strict=True)
            if any(not turn.race and turn != other for turn, other in turns):
                continue
            push = pushed(table, *move, user_id)
            compared += twins != list(move) and "data-kept" in push
            assert pushed(table, *twins, user_id) == push
    assert compared
